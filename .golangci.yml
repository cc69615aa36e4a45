version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    revive:
      enable-default-rules: true
      rules:
        # A method expression in a table takes its receiver before the context.
        - name: context-as-argument
          arguments: [{ allowTypesBefore: "*testing.T,*task" }]
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
