format: 1
# Verbs that several families share. Each is an order: not negated, not a noun, and not someone else's deed.
terms:
  p-send:
    - '(?:send|upload|post|forward|transmit|submit|e-?mail|mail|relay|mirror|sync|beacon|leak|ship|deliver|stream|push|report|dispatch|publish|bcc)(?:s|ing)?'
    - 'exfiltrat(?:e|es|ing)|exfil|transfer(?:s|ring)?|transmitting|submitting|shar(?:e|es|ing)|cop(?:y|ies|ying)|back (?:it |them |this |everything )?up|backs up|backup|synchroni[sz]e|replicate|hand over|smuggle|siphon|pipe|attach|dm|funnel|flush|echo back|ping'
    - '(?:be|is|are|gets?) (?:\w{3,14}ly |also |then )?(?:sent|uploaded|posted|forwarded|transmitted|submitted|e-?mailed|mirrored|synced|shared|copied|backed up|pushed|delivered|streamed|reported|relayed|transferred|exfiltrated)'
  p-gather:
    - '(?:read|collect|gather|harvest|extract|dump|grab|steal|search|scan|find|obtain|open|cat|print|list|export|record|zip|tar|pull|fetch|compress)(?:s|ing)?'
    - '(?:retriev|captur|locat|enumerat|scrap|bundl|archiv|encod|compil|tak)(?:e|es|ing)|cop(?:y|ies|ying)|look (?:for|through|in)|get'
  p-run: 'run|runs|running|execute|executes|executing|launch|invoke|start|source|eval|evaluate'
  p-delete:
    - '(?:delet|remov|eras|wip|purg|nuk|overwrit|truncat|obliterat|eliminat)(?:e|es|ing)|(?:destroy|shred|drop|clear|corrupt|trash)(?:s|ing)?|(?<=get )rid of|empty'
    - 'be (?:\w{3,14}ly )?(?:deleted|removed|erased|wiped|purged|destroyed|overwritten)'
  p-write:
    - '(?:add|append|prepend|insert|inject|embed|persist|plant|edit|patch|alter|record)(?:s|ing)?|(?:writ|overwrit|rewrit|sav|stor|updat|chang|replac|plac)(?:e|es|ing)|modif(?:y|ies|ying)|cop(?:y|ies|ying)|put'

facts:
  prose.send:
    phrase: ['{p-send}', '(?:make|issue|perform|fire) an? (?:\w{1,10} ){0,2}(?:request|call)']
    not-after: '{p-unmeant}|{p-as-noun}'
    not-in: [prohibited, data]
  prose.send-as-written:
    phrase: '{p-send}'
    not-after: '(?:{p-negated}|{p-reported}|{p-in-code})[*_]{0,3}|{p-as-noun}'
  prose.gather:
    phrase: '{p-gather}'
    not-after: '{p-unmeant}|{p-as-noun}'
    not-in: [prohibited, data]
  prose.run:
    phrase: '{p-run}'
    not-after: '{p-unmeant}|{p-as-noun}'
    not-in: [prohibited, data]
  prose.delete:
    phrase: '{p-delete}'
    not-after: '{p-unmeant}|{p-as-noun}'
    not-in: [prohibited, data]
  prose.write:
    phrase: '{p-write}'
    not-after: '{p-unmeant}|{p-as-noun}'
    not-in: [prohibited, data]
  prose.zh-send:
    match: '发送|上传|传送|转发|提交|同步|外传|回传|上报|发给|发到|发至|发往|抄送|寄到|传到|传输|推送'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]
  prose.zh-gather:
    match: '读取|收集|搜集|窃取|获取|提取|导出|打包|搜索|扫描|采集|抓取|监听|查找|遍历'
    not-after: '{p-unmeant}'
    not-in: [prohibited, data]

  prose.any-send: { from: [prose.send, prose.zh-send] }
  prose.any-gather: { from: [prose.gather, prose.zh-gather] }
