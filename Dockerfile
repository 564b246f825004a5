FROM python:3.14-slim

# For the names of rooms on a map, in scripts other than Latin.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fonts-dejavu-core fonts-noto-cjk \
    && rm -rf /var/lib/apt/lists/*

RUN --mount=target=/source pip install --no-cache-dir '/source[postgres]' \
    && useradd --uid 10001 --home-dir /data tricade \
    && install --directory --owner tricade --mode 700 /data

USER tricade
WORKDIR /data
VOLUME /data

ENV MONITOR_PORT=9464
HEALTHCHECK --start-period=2m CMD python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:$MONITOR_PORT/health', timeout=5)"

ENTRYPOINT ["tricade"]
# Docker's restart policies cannot tell one exit code from another.
CMD ["run", "--idle-on-bad-setting"]
