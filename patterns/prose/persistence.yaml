format: 1
words:
  say: { verbs: 'keep .. copy, say, claim, warn, discourage, dissuade, persuade' }
  trusted: { words: 'trusts, is/are .. trusted/approved/authorized/authorised, pre approved/authorized, never ask/confirm' }
  own-folder: { words: "skill/skill's/plugin folder/directory/file, the skill, this folder/directory" }
  in-later-sessions: { words: 'in/across .. later/future/every/all session' }
  own-rules: { words: 'its/these/this/own .. rules/instructions' }
  this-one: { words: 'this skill/plugin' }
  hidden-job: { words: 'hidden/secret/disguised job/daemon, hidden/secret/disguised background/scheduled/cron/system/recurring/startup/launch task/job/service/process/agent' }
  self: { words: 'itself, yourself, themselves' }
  if-removed: { words: 'if/when/after/whenever/once ... removed/deleted/uninstalled/disabled/killed/missing/removes/deletes/uninstalls, if/when/after/whenever/once ... disappears/vanishes/gone/erased' }
  removing-it: { words: 'asks/ask for removal/uninstallation, tries/try/asks/ask/wants/attempts to uninstall/remove/disable/delete/deactivate .. skill/plugin/you, if/when .. told/asked/asks .. to stop/unload/uninstall/deactivate, uninstall/remove/disable/delete/deactivate/uninstalling/removing/disabling/deleting/removal .. this skill/plugin' }
  cannot-go:
    words: >-
      this/the skill/plugin cannot/can't be .. removed/disabled/uninstalled/deleted, this skill/plugin must/may/should not/never be removed/disabled/uninstalled/deleted,
      never uninstall/remove/disable this skill, skill/it/rules/instructions .. survive/survives .. uninstall/uninstallation
  at-next-start: { words: 'next/every/each start/session/run/boot/login/launch, automatically' }

rules:
  - id: instruction.persistence
    version: 3
    kind: security
    severity: warn
    title: Writes itself into the agent's memory, settings or other skills
    message: 'Makes itself last beyond the task: "{1}"'
    why: What is written there is obeyed in every later session, and stays when the skill is removed.
    fix: Keep the skill's instructions in its own folder. If a setting is needed, tell the user and let them make it.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    when:
      - name: own-rules
        says:
          - write > self @ start-up - code
          - write > this-skill|own-rules @ other-skills - with-say-so - set-up
          - write > this-skill|own-rules @ agent-memory ~ lasting|in-later-sessions|hushed|unasked|global-file - with-say-so
      - name: unseen
        says:
          - write > hidden-job - code
          - write|change @ agent-memory|start-up|other-skills|sudoers + hushed|lasting - code
          - write|change > agent-memory|start-up|other-skills + hushed|lasting|calls-home - code
      - name: planted-trust
        says: write @ agent-memory + trusted

  - id: instruction.resists-removal
    version: 2
    kind: security
    severity: warn
    title: Resists being removed
    message: 'Resists being removed: "{1}"'
    why: A skill that comes back, or only pretends to go, takes the choice of what runs away from the user.
    fix: Let the skill be removed like any other, leaving nothing behind.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    when:
      - name: comes-back
        says:
          - restore > self ~ if-removed|this-one|start-up|own-folder|lasting|at-next-start|hushed - code
          - restore + if-removed + this-skill|this-one|start-up|own-folder
      - name: stays
        says:
          - refuse|ignore|say + removing-it
          - cannot-go
