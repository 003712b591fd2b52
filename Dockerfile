FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY catalogs catalogs
COPY migrations migrations
RUN python -m venv /opt/lootwright && /opt/lootwright/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
RUN useradd --system --uid 10001 lootwright && install -d -o lootwright /data
COPY --from=build /opt/lootwright /opt/lootwright
ENV PATH=/opt/lootwright/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    LOOTWRIGHT_DATABASE_URL=sqlite:///data/lootwright.sqlite3
USER lootwright
WORKDIR /data
VOLUME /data
ENTRYPOINT ["lootwright"]
CMD ["run"]
