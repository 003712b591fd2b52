FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY catalogs catalogs
COPY migrations migrations
RUN python -m venv /opt/lootwright && /opt/lootwright/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.13-slim
RUN useradd --system --uid 10001 lootwright && install -d -o lootwright /data
COPY --from=build /opt/lootwright /opt/lootwright
ENV PATH=/opt/lootwright/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    XDG_DATA_HOME=/data \
    LOOTWRIGHT_DATABASE_URL=sqlite:///data/lootwright.sqlite3
USER lootwright
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=20s --start-period=2m CMD ["lootwright", "health"]
ENTRYPOINT ["lootwright"]
CMD ["run"]
