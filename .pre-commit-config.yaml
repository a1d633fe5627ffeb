# Install with `uvx pre-commit install`.
default_install_hook_types: [pre-commit, commit-msg]
default_stages: [pre-commit]
repos:
  - repo: local
    hooks:
      - id: skills-affected
        name: Rules that this commit touches have been read again
        entry: uv run python -m skills.guard affected --staged --message
        language: system
        stages: [commit-msg]
        always_run: true
      - id: skills-check
        name: Skills match the code
        entry: uv run python -m skills.guard check
        language: system
        pass_filenames: false
        always_run: true
