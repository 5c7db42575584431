FROM python:3.12-slim

WORKDIR /source
COPY requirements.txt ./
RUN pip install --no-cache-dir --requirement requirements.txt
COPY pyproject.toml README.md LICENSE NOTICE.md ./
COPY generators generators
COPY puzzlesite puzzlesite
COPY themes themes
RUN pip install --no-cache-dir --no-deps . \
    && useradd --system puzzlesite \
    && install --directory --owner puzzlesite --mode 700 /data

USER puzzlesite
WORKDIR /data
VOLUME /data
ENV PUZZLESITE_DATA_DIR=/data PUZZLESITE_HOST=0.0.0.0 PORT=8000
EXPOSE 8000
CMD ["puzzlesite", "serve"]
