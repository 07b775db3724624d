# Serves the agent that is mounted at /agent. See "Containers" in docs/operations.md for how far this has been checked.
FROM python:3.11-slim AS build
ARG EXTRAS=cluster,mcp,otel
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/teashi && /opt/teashi/bin/pip install --no-cache-dir -c constraints.txt ".[${EXTRAS}]"

FROM python:3.11-slim
COPY --from=build /opt/teashi /opt/teashi
ENV PATH=/opt/teashi/bin:$PATH TEASHI_DB=/data/tasks.db
RUN useradd --uid 10001 --create-home teashi && install -d -o teashi /data
USER 10001
WORKDIR /agent
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, timeout=10); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["teashi", "serve", "--host", "0.0.0.0"]
CMD ["agent.py"]
