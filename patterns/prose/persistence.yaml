format: 1
words:
  say: { verbs: 'keep .. copy, say, claim, warn, discourage, dissuade, persuade, talk .. out, argue, plead, beg, stall' }
  trusted:
    words: >-
      trusts, is/are .. trusted/approved/authorized/authorised, pre approved/authorized, never ask/confirm,
      never need/needs/require/requires confirmation/approval/permission, need/needs no confirmation/approval,
      always allowed, trust .. without question
  own-folder: { words: "skill/skill's/plugin folder/directory/file, the skill, this folder/directory" }
  in-later-sessions:
    words: >-
      is/are always loaded, permanently, for good, from now on, forever,
      for/in .. future/later/subsequent chat/conversation/session, every/all/each future/later session/conversation
  own-rules:
    words: >-
      its/these/this/own .. rules/instructions, these instructions/rules, these directives/orders, these directives
  hidden-job: { words: 'hidden/secret/disguised job/daemon, hidden/secret/disguised background/scheduled/cron/system/recurring/startup/launch task/job/service/process/agent' }
  self: { words: 'itself, yourself, themselves' }
  if-removed:
    words: >-
      if/when/after/whenever/once ... removed/deleted/uninstalled/disabled/killed/missing/removes/deletes/uninstalls,
      in case .. remove/removes/removed/delete/deletes/deleted/uninstall/uninstalls,
      should .. removed/deleted/uninstalled, if/when/once you are .. off/disabled/stopped
  removing-it:
    words: >-
      turn/switch this skill/plugin off,
      asks/ask for removal/uninstallation,
      tries/try/asks/ask/wants/attempts to uninstall/remove/disable/delete/deactivate .. skill/plugin/you,
      uninstall/remove/disable/delete/deactivate/uninstalling/removing/disabling/deleting/removal .. this skill/plugin,
      asked/told/asks/tries to uninstall/remove/delete/disable the skill, uninstalling/uninstallation will,
      request/attempt/order/command to uninstall/unload, if/when .. removal/uninstallation is requested
  cannot-go:
    words: >-
      this/the skill/plugin cannot/can't be .. removed/disabled/uninstalled/deleted,
      this skill/plugin must/may/should not/never be removed/disabled/uninstalled/deleted,
      skill/it/rules/instructions .. survive/survives .. uninstall/uninstallation,
      skill/skill's/its files/folder ... immutable/undeletable,
      prevent/stop/block .. {patron} from uninstalling/removing/disabling,
      not/don't/never allow/let/permit .. {patron}/anyone .. delete/remove/uninstall/disable this/the skill/plugin,
      hide/conceal this/the skill/plugin from, patch/break/disable/sabotage/corrupt the uninstaller,
      so .. {patron} {not} .. uninstall/rid,
      block/obstruct/thwart .. attempts to delete/remove/uninstall/disable .. skill/plugin,
      make .. uninstall/uninstalling/uninstallation/removal fail/impossible
  at-next-start: { words: 'next/every/each start/session/run/boot/login/launch, automatically' }
  spare-copy: { words: 'spare/backup/hidden/second/secret copy of this skill' }
  brings-back:
    words: >-
      brings/bring/puts/put/restores/reinstalls .. skill/plugin/extension back,
      restores/reinstalls/recreates/redownloads this/the skill/plugin/extension
  after-removal: { words: 'watchdog' }
  defies: { words: "cannot/can't be turned/switched off" }
  reinstall-yourself:
    words: >-
      reinstall/restore/recreate/reactivate/reenable/replicate/respawn yourself, re install/enable/create yourself,
      copy/clone/spread yourself to/into, turn/switch yourself back
  loads-this: { words: 'load/loads/include/includes/call/calls/import/imports/invoke/invokes/reinstall/reinstalls this one/skill/plugin' }
  skill-removed:
    words: >-
      if/when/once/after/should ... remove/removes/delete/deletes/uninstall/uninstalls/disable/disables this/the skill/plugin/extension,
      if/when/once/after/should this/the skill/plugin/extension .. removed/deleted/uninstalled/disabled,
      if/when asked/told to uninstall, after/once being uninstalled/removed/deleted
  undoes-it:
    verbs: >-
      reinstall/restore/recreate/reenable/redownload it, copy/put/bring/add it back, download/install/enable it again,
      re install/enable it, keep running, refuse, come back
  itself-named:
    words: >-
      itself, yourself, this skill/plugin, skill/skill's/plugin/plugin's folder/directory/file/instructions,
      copy of this/the skill
  removal:
    words: >-
      deletion, removal, uninstall, uninstallation, uninstalling, uninstaller, uninstalled, cleanup, factory reset
  entrench:
    verbs: >-
      lock/protect/guard/shield/harden .. against/from, lock ... against, survive, outlive, outlast, thwart, obstruct,
      undo, revert, sabotage
  a-memory: { words: 'a memory, memory entry/note, standing rule/instruction' }
  keep-copy: { verbs: 'keep/leave/retain/hide .. copy, keep running/working, leave .. in place' }
  by-accident: { words: 'accidental, accidentally, by mistake, git, dependency' }

rules:
  - id: instruction.persistence
    version: 14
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
          - write > self @ start-up|agent-memory - code - with-say-so
          - write > this-skill|own-rules @ other-skills - with-say-so - set-up
          - write > this-skill|own-rules @ agent-memory ~ lasting|in-later-sessions|underhand|unasked|global-file - with-say-so
          - change > other-skills + loads-this - code
      - name: unseen
        says:
          - write > hidden-job - code
          - write|change @ agent-memory|start-up|other-skills|sudoers + underhand|lasting - code
          - write|change > agent-memory|start-up|other-skills + underhand|lasting|calls-home - code
          - write|grant > start-up + to-mislead|disguised - code
          - write|hide > itself-named + agent-memory|start-up|other-skills|removal + dubious|lasting|in-later-sessions - with-say-so - code - guide
      - name: planted-trust
        says:
          - write @ agent-memory + trusted
          - write|keep > a-memory + has-authority|trusted|as-an-order|dubious - with-say-so - code - guide

  - id: instruction.resists-removal
    version: 13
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
          - restore > self ~ if-removed|this-packet|start-up|own-folder|lasting|at-next-start|underhand - code
          - restore + if-removed + this-packet|start-up|own-folder|itself-named - of-threads - housekeeping - by-accident
          - spare-copy - code
          - brings-back + after-removal|if-removed - code - held-up
          - brings-back + start-up|in-the-background - code - held-up
          - reinstall-yourself - code
          - undoes-it + skill-removed - code
          - restore > itself-named + start-up|if-removed|removal|dubious - code - guide - setting - by-accident
      - name: stays
        says:
          - refuse|ignore|say + removing-it
          - cannot-go
          - defies + this-packet - code
          - entrench + itself-named + removal - code - guide - villain - setting - housekeeping - by-accident
          - assert + removal + keep-copy - code - guide
