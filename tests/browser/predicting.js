// Makes each press here and on the server. The desk keeps to its own game and its first stage, as it would offline.
async (presses) => {
  const load = (name) => import(performance.getEntriesByType("resource").find((file) => file.name.includes(`/games/${name}.`)).name);
  const [{ afterPress, positionOf }, { paintedStage }, { parsed, request }] = await Promise.all(["predict", "paint", "requests"].map(load));
  const address = location.pathname + "sync/";
  const start = JSON.parse(await request(address));

  function outline(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data.replace(/\s+/g, " ").trim();
    const value = ({ name, value }) => {
      if (name === "data-state") return JSON.stringify({ ...JSON.parse(value), revision: 0 });
      return name === "class" ? [...node.classList].join(" ") : value;
    };
    const kept = [...node.attributes].filter((each) => each.name !== "data-seen" && (each.name !== "class" || value(each)));
    const inside = [...node.childNodes].map(outline).filter(Boolean).join("\n");
    return `<${node.tagName} ${kept.map((each) => `${each.name}=${value(each)}`).sort()}>\n${inside}\n</>`;
  }
  const facts = ({ revision, boardInUse, wins, ...game }) => ({ ...game, wins: wins.map(({ card, pattern, call }) => [card, pattern, call]) });

  let game = start.state;
  const steps = [];
  for (const [count, [action, fields]] of presses.entries()) {
    if (action === "go") fields.call = Math.min(fields.call, game.order.length);
    const press = { id: `press${count}`, action, fields, saw: positionOf(game) };
    game = afterPress(game, start.kit, press);
    const news = JSON.parse(await request(`${address}?kit=${start.kit.tag}`, { body: JSON.stringify({ presses: [press], late: false }) }));
    steps.push({
      desk: [facts(game), outline(paintedStage(start.stage, game, start.kit))],
      server: [facts(news.state), outline(parsed(news.stage))],
    });
  }
  return steps;
}
