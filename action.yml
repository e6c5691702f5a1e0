name: Cardlathe
description: Installs cardrender, tmplc and untapc, and checks a deck against its goldens.
inputs:
  source:
    description: The deck to check. Without it, the tools are only installed.
  goldens:
    description: The folder of approved pictures.
    default: golden/
  report:
    description: The folder to write the report in.
    default: report/
  options:
    description: More options for cardrender, such as those that made the goldens. Quote a value that has spaces.
  archive:
    description: The path or address of the portable archive. By default, the one released with this action.
  sha256:
    description: The checksum that the archive must have.
runs:
  using: composite
  steps:
    - run: '"$GITHUB_ACTION_PATH/scripts/action/install"'
      shell: bash
      env:
        INPUT_ARCHIVE: ${{ inputs.archive }}
        INPUT_SHA256: ${{ inputs.sha256 }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
    - if: inputs.source != ''
      run: '"$GITHUB_ACTION_PATH/scripts/action/check"'
      shell: bash
      env:
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_GOLDENS: ${{ inputs.goldens }}
        INPUT_REPORT: ${{ inputs.report }}
        INPUT_OPTIONS: ${{ inputs.options }}
