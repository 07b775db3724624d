site_name: teashi
# With this, the built pages also work when opened as files. Only the search needs a web server.
use_directory_urls: false
exclude_docs: |
  /site_hook.py
hooks: [docs/site_hook.py]
validation:
  nav: {omitted_files: warn}
  links: {anchors: warn, unrecognized_links: warn}

theme:
  name: material
  # The theme's own fonts would be fetched from Google.
  font: false
  features: [navigation.sections, navigation.footer, content.code.copy]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default}
    - {media: "(prefers-color-scheme: dark)", scheme: slate}

# Mermaid is left as text, since the theme would fetch its renderer from a third party.
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

plugins:
  - search: {lang: [en, ja]}
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            show_root_heading: true
            show_source: false
            show_bases: false
            show_if_no_docstring: true
            show_attribute_values: false
            show_signature_annotations: true
            separate_signature: true
            line_length: 88
            merge_init_into_class: true
            inherited_members: true
            # Only the members that docs/reference.md lists are public.
            members: false
            members_order: source

nav:
  - Start:
      - index.md
      - tutorial.md
      - tutorial.ja.md
      - recipes.md
      - from-openai-agents.md
  - Ask about data: [files.md, tables.md, sql.md, databases.md, exact-answers.md, reports.md]
  - Build an agent: [agents.md, tools.md, http-tools.md, mcp.md, a2a.md, yaml.md, evaluation.md]
  - Choose a model: [models.md, local-model.md]
  - Serve it to others: [serving.md, policy.md, console.md, front-ends.md, operations.md, tracing.md, security.md]
  - Look things up: [cli.md, reference.md, benchmarks.md, architecture.md]
