# Untested: this file has never been built with Docker.

FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
# The build brings its own Node for the web app.
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheel .

FROM python:3.13-slim
RUN --mount=from=build,source=/wheel,target=/wheel \
    pip install --no-cache-dir "$(echo /wheel/gamenight-*.whl)[meanings,postgresql,push]"
# The SQLite file and the bots' word model both go under the home folder.
RUN useradd --uid 10001 --home-dir /data --create-home gamenight
USER gamenight
WORKDIR /data
VOLUME /data
ENV GAMENIGHT_HOST=0.0.0.0 \
    GAMENIGHT_PORT=8000 \
    GAMENIGHT_DATABASE=sqlite:////data/gamenight.sqlite3 \
    PYTHONUNBUFFERED=1
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD python -c "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%s/healthz' % os.environ['GAMENIGHT_PORT'], timeout=4)"
ENTRYPOINT ["gamenight"]
CMD ["serve"]
