"""The commonest function words of some languages. The lists are model-written, not counted from a corpus."""

_WORDS = {
    "en": """a about after again all also am an and any are as at be because been before being between both but
        by can can't could did didn't do does doesn't don't down during each for from had has have he her here
        hers him his how i i'm if in into is isn't it it's its just may me might more most much must my no nor not
        now of off on once only or other our out over she should so some such than that that's the their them then
        there these they this those through to too under until up us very was wasn't we were what when where which
        while who whom whose why will with won't would you your""",
    "es": """a al algo algunas algunos ante antes aquí así cada como con cual cuando de del desde donde durante e
        el él ella ellas ellos en entre era eran es esa esas ese eso esos esta está están estas este esto estos fue
        fueron ha había han hasta hay la las le les lo los más me mi mis mucho muy ni no nos nosotros o otra otro
        para pero por porque que qué quien se ser si sí sin sobre son su sus también te tiene tienen toda todas
        todo todos tu tú tus u un una unas uno unos y ya yo""",
    "fr": """a à ai alors au aussi aux avait avec avoir c ce ces cet cette chaque chez comme d dans de des donc
        dont du elle elles en entre est et étaient était être eux il ils j je l la le les leur leurs lui ma mais me
        mes moi mon ne ni nos notre nous on ont ou où par parce pas plus pour puis qu quand que qui sa sans se ses
        si son sont sous suis sur ta te tes toi ton tous tout toute toutes très tu un une vers vos votre vous y""",
    "de": """aber alle als also am an auch auf aus bei bin bis da dann das dass dem den denn der des die diese
        diesem diesen dieser dieses doch du durch ein eine einem einen einer eines er es für hat hatte haben ich
        ihm ihn ihr ihre ihrem ihren im in ins ist kann kein keine können man mein meine mich mir mit nach nicht
        noch nur ob oder ohne schon sehr sein seine seinem seinen sich sie sind so über um und uns unter vom von vor
        war waren was weil wenn wer werden wie wir wird wo wurde zu zum zur""",
    "it": """a agli ai al alla alle anche che chi ci come con cui da dai dal dalla degli dei del della delle di
        dove e è ed era erano fra gli ha hanno ho i il in io la le lei lo loro lui ma mi mia mio molto ne nei nel
        nella noi non o per perché più quando quella quello questa questo se si sono su sua sul sulla suo ti tra
        tu tutti tutto un una uno voi""",
    "pt": """a à ao aos as às até com como da das de do dos e é ela elas ele eles em entre era essa esse esta está
        estão este eu foi foram há isso já lhe mais mas me meu minha muito na não nas no nos nós o onde os ou para
        pela pelo por porque quando que quem são se sem ser seu seus sobre sua suas também tem têm um uma você""",
}
COMMON_WORDS = {language: frozenset(words.split()) for language, words in _WORDS.items()}
