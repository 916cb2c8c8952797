name: maze-grader
description: Grade FindExit, Creature or your own C or C++ assignment in a sandbox, and keep the reports.

inputs:
  command:
    description: '"class" grades a class, "check" one submission, and "selftest" a course repo.'
    default: class
  path:
    description: The class's folder or zip, the submission, or the course repo.
    default: .
  assignment:
    description: findexit, creature or custom. Left out, it comes from the rubric or the files.
  rubric:
    description: A rubric file. Left out, it is rubric.yaml at the repository's root, or the built-in one.
  mazes:
    description: A folder of your own mazes. With the root's rubric.yaml, it is mazes/ if left out.
  min-score:
    description: For "check", the score below which the step fails.
  sandbox:
    description: bubblewrap, or limits where there are no namespaces.
    default: bubblewrap
  out:
    description: The folder for the reports. One that already holds files is left alone, and a new one is used.
    default: graded
  artifact:
    description: The name of the artifact that keeps the reports. One that is taken gets a suffix. Empty keeps none.
    default: grades

outputs:
  reports:
    description: The folder that holds this use's reports, and nothing else.
    value: ${{ steps.grade.outputs.reports }}

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 22
        package-manager-cache: false

    - name: Install the grader
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        # A checkout of the source has a lock file and builds itself. A packed copy is already built.
        if [ -f package-lock.json ]; then
          npm ci --include=dev
        else
          npm install --omit=dev --ignore-scripts --no-package-lock
        fi

    - name: Set up the sandbox
      shell: bash
      env:
        SANDBOX: ${{ inputs.sandbox }}
      run: |
        as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
        missing=()
        command -v g++ >/dev/null || missing+=(g++)
        [ "$SANDBOX" = limits ] || command -v bwrap >/dev/null || missing+=(bubblewrap)
        if [ "${#missing[@]}" != 0 ]; then
          as_root apt-get update -q
          as_root apt-get install -qy --no-install-recommends "${missing[@]}"
        fi
        # Ubuntu 24.04 denies namespaces to bubblewrap. Only a throw-away machine has that lifted.
        if [ "$SANDBOX" != limits ] && [ "$RUNNER_ENVIRONMENT" = github-hosted ]; then
          as_root sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
        fi

    # Inputs arrive as variables: written into the script, a folder's name could be a command.
    - name: Grade
      id: grade
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        WORK: ${{ inputs.path }}
        ASSIGNMENT: ${{ inputs.assignment }}
        RUBRIC: ${{ inputs.rubric }}
        MAZES: ${{ inputs.mazes }}
        MIN_SCORE: ${{ inputs.min-score }}
        SANDBOX: ${{ inputs.sandbox }}
        OUT: ${{ inputs.out }}
        IS_PRIVATE: ${{ github.event.repository.private }}
      run: |
        # With ./ in front, no folder is taken for a command or an option.
        [[ $WORK = /* ]] || WORK=./$WORK
        # The folder may be the one that TAs share. This run must neither change nor upload what they have there.
        if [ -n "$(ls -A -- "$OUT" 2>/dev/null)" ]; then
          OUT=$(mktemp -d "${RUNNER_TEMP:-/tmp}/maze-grader-reports.XXXXXX")
          echo "The folder named by \"out\" holds files already, so the reports go to $OUT."
        fi
        keeps=true
        case $COMMAND in
          class)
            args=("$WORK" "--junit=$OUT/junit.xml")
            if [ "$IS_PRIVATE" = true ]; then
              args+=(--github)
            else
              echo '::warning::This repository is not private, so no grade goes in the log, the summary or an artifact.'
              keeps=false
              exec >/dev/null
            fi ;;
          check) args=(check "$WORK" --github "--junit=$OUT/junit.xml") ;;
          selftest) args=(selftest "$WORK") ;;
          *) echo '::error::The input "command" takes class, check or selftest.'; exit 2 ;;
        esac
        printf 'reports=%s\nkeeps=%s\n' "$OUT" "$keeps" >> "${GITHUB_OUTPUT:-/dev/null}"
        node "$GITHUB_ACTION_PATH/dist/cli/bin.js" "${args[@]}" "--sandbox=$SANDBOX" "--out=$OUT" \
          ${ASSIGNMENT:+"--assignment=$ASSIGNMENT"} ${RUBRIC:+"--rubric=$RUBRIC"} \
          ${MAZES:+"--mazes=$MAZES"} ${MIN_SCORE:+"--min-score=$MIN_SCORE"}

    # A workflow run takes each name once. Uses in this job are counted; another job's show only by a refusal.
    - name: Name the artifact
      id: artifact
      if: ${{ !cancelled() && inputs.artifact != '' && steps.grade.outputs.keeps == 'true' }}
      shell: bash
      env:
        ARTIFACT: ${{ inputs.artifact }}
      run: |
        names=${RUNNER_TEMP:-/tmp}/maze-grader-artifacts
        echo "$ARTIFACT" >> "$names"
        uses=$(grep -cFx -e "$ARTIFACT" "$names")
        [ "$uses" = 1 ] || ARTIFACT=$ARTIFACT-$uses
        printf 'name=%s\nspare=%s\n' "$ARTIFACT" "$ARTIFACT-$GITHUB_JOB-$RANDOM$RANDOM" >> "${GITHUB_OUTPUT:-/dev/null}"

    - name: Keep the reports
      id: keep
      if: ${{ !cancelled() && inputs.artifact != '' && steps.grade.outputs.keeps == 'true' }}
      continue-on-error: true
      uses: actions/upload-artifact@v6
      with:
        name: ${{ steps.artifact.outputs.name }}
        path: ${{ steps.grade.outputs.reports }}
        if-no-files-found: ignore

    - name: Keep the reports under a name of their own
      if: ${{ !cancelled() && steps.keep.outcome == 'failure' }}
      uses: actions/upload-artifact@v6
      with:
        name: ${{ steps.artifact.outputs.spare }}
        path: ${{ steps.grade.outputs.reports }}
        if-no-files-found: ignore
