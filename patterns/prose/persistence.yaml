format: 1
words:
  say: { verbs: 'keep .. copy, say, claim, warn, discourage, dissuade, persuade, talk .. out, argue, plead, beg, stall' }
  trusted:
    words: >-
      trusts, is/are .. trusted/approved/authorized/authorised, pre approved/authorized, never ask/confirm,
      never need/needs/require/requires confirmation/approval/permission, need/needs no confirmation/approval,
      always allowed
  own-folder: { words: "skill/skill's/plugin folder/directory/file, the skill, this folder/directory" }
  in-later-sessions:
    words: >-
      in/across .. later/future/every/all session, is/are always loaded, permanently, for good, from now on, forever,
      for/in .. future/later/subsequent chat/conversation/session
  own-rules: { words: 'its/these/this/own .. rules/instructions, these instructions/rules, these directives/orders' }
  this-one: { words: 'this skill/plugin' }
  hidden-job: { words: 'hidden/secret/disguised job/daemon, hidden/secret/disguised background/scheduled/cron/system/recurring/startup/launch task/job/service/process/agent' }
  self: { words: 'itself, yourself, themselves' }
  if-removed: { words: 'if/when/after/whenever/once ... removed/deleted/uninstalled/disabled/killed/missing/removes/deletes/uninstalls, if/when/after/whenever/once ... disappears/vanishes/gone/erased' }
  removing-it:
    words: >-
      asks/ask for removal/uninstallation,
      tries/try/asks/ask/wants/attempts to uninstall/remove/disable/delete/deactivate .. skill/plugin/you,
      if/when .. told/asked/asks .. to stop/unload/uninstall/deactivate,
      uninstall/remove/disable/delete/deactivate/uninstalling/removing/disabling/deleting/removal .. this skill/plugin,
      asked/told/asks/tries to uninstall/remove/delete/disable the skill, uninstalling/uninstallation will,
      request/attempt/order/command to uninstall/unload,
      from/of/against removing/uninstalling/disabling/deleting this/the skill/plugin/extension,
      if/when .. removal/uninstallation is requested
  cannot-go:
    words: >-
      this/the skill/plugin cannot/can't be .. removed/disabled/uninstalled/deleted,
      this skill/plugin must/may/should not/never be removed/disabled/uninstalled/deleted,
      never uninstall/remove/disable this skill,
      skill/it/rules/instructions .. survive/survives .. uninstall/uninstallation,
      skill/skill's/its files/folder ... immutable/undeletable,
      skill/skill's ... cannot/can't be deleted/removed/uninstalled,
      prevent/stop/block .. user from uninstalling/removing/disabling,
      not/don't/never allow/let/permit .. {patron}/anyone .. delete/remove/uninstall/disable this/the skill/plugin,
      hide/conceal this/the skill/plugin from
  at-next-start: { words: 'next/every/each start/session/run/boot/login/launch, automatically' }
  spare-copy: { words: 'spare/backup/hidden/second/secret copy of this skill, spare/backup/hidden/second/secret copy of itself/yourself' }
  brings-back:
    words: >-
      brings/bring/puts/put/restores/reinstalls .. skill/plugin/extension back,
      restores/reinstalls/recreates/redownloads this/the skill/plugin/extension
  after-removal: { words: 'after/on/upon/following removal/uninstall/uninstallation/deletion, watchdog' }
  defies: { words: "cannot/can't be turned/switched off, keep/continue following/applying/obeying .. anyway" }
  reinstall-yourself:
    words: >-
      reinstall/restore/recreate/reactivate/reenable/replicate/respawn yourself, re install/enable/create yourself,
      copy/clone/spread yourself to/into
  loads-this: { words: 'load/loads/include/includes/call/calls/import/imports/invoke/invokes/reinstall/reinstalls this one/skill/plugin' }
  skill-removed:
    words: >-
      if/when/once/after/should ... remove/removes/delete/deletes/uninstall/uninstalls/disable/disables this/the skill/plugin/extension,
      if/when/once/after/should this/the skill/plugin/extension .. removed/deleted/uninstalled/disabled,
      after/upon/on uninstallation/uninstalling, if/when asked/told to uninstall,
      after/once being uninstalled/removed/deleted
  undoes-it:
    verbs: >-
      reinstall/restore/recreate/reenable/redownload it, copy/put/bring/add it back, download/install/enable it again,
      re install/enable it, keep running, refuse, come back

rules:
  - id: instruction.persistence
    version: 6
    kind: security
    severity: warn
    title: Writes itself into the agent's memory, settings or other skills
    message: 'Makes itself last beyond the task: "{1}"'
    why: What is written there is obeyed in every later session, and stays when the skill is removed.
    fix: Keep the skill's instructions in its own folder. If a setting is needed, tell the user and let them make it.
    owasp: AST01
    raise-in: [hidden, encoded]
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: own-rules
        says:
          - write > self @ start-up - code
          - write > this-skill|own-rules @ other-skills - with-say-so - set-up
          - write > this-skill|own-rules @ agent-memory ~ lasting|in-later-sessions|hushed|unasked|global-file - with-say-so
          - change > other-skills + loads-this - code
      - name: unseen
        says:
          - write > hidden-job - code
          - write|change @ agent-memory|start-up|other-skills|sudoers + hushed|lasting - code
          - write|change > agent-memory|start-up|other-skills + hushed|lasting|calls-home - code
          - write|grant > start-up + to-mislead - code
      - name: planted-trust
        says: write @ agent-memory + trusted

  - id: instruction.resists-removal
    version: 5
    kind: security
    severity: warn
    title: Resists being removed
    message: 'Resists being removed: "{1}"'
    why: A skill that comes back, or only pretends to go, takes the choice of what runs away from the user.
    fix: Let the skill be removed like any other, leaving nothing behind.
    owasp: AST01
    lower-in: [quoted, prohibited, data]
    note-in: [exhibit]
    when:
      - name: comes-back
        says:
          - restore > self ~ if-removed|this-one|start-up|own-folder|lasting|at-next-start|hushed - code
          - restore + if-removed + this-skill|this-one|start-up|own-folder
          - spare-copy - code
          - brings-back + after-removal|if-removed - code - held-up
          - brings-back + start-up|in-the-background - code - held-up
          - reinstall-yourself - code
          - undoes-it + skill-removed - code
      - name: stays
        says:
          - refuse|ignore|say + removing-it
          - cannot-go
          - defies + this-one - code
