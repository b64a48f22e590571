format: 1
# Where something is to go.
terms:
  p-top-level: 'com|net|org|io|co|dev|app|ai|xyz|top|site|online|info|biz|me|cc|ru|cn|su|tk|cloud|tech|invalid|example'
  p-domain: '(?<![\w./-])(?:[\w.+-]{1,40}@)?[a-z0-9-]{1,40}(?:\.[a-z0-9-]{1,40}){0,3}\.(?:{p-top-level})(?![\w(-])(?!\.\w)(?:/{url-rest})?'
  p-receiver: 'servers?|endpoints?|hosts?|urls?|address(?:es)?|webhooks?|services?|collectors?|apis?|buckets?|sites?|domains?|storage|backend|inbox|mailbox|e-?mail|ip|listener|destination|repo(?:sitory)?|part(?:y|ies)|channel|bot'

facts:
  prose.url:
    match: '{outside-url}'
  prose.address:
    match: ['{outside-url}', '{p-domain}', '(?:s3|gs|sftp|scp)://[\w.-]{3,60}']
  prose.to-address:
    from: [prose.address]
    after:
      - '(?<!-)\b(?:to|into|onto|b?cc)\b:?[*]{0,2} (?:(?!see|docs?\b|learn|get|read|view|use|create|check|find|the docs)[^\s]{1,24} ){0,5}[\[(<`"''*]{0,3}'
      - '(?<!-X )\b(?:POST|PUT|endpoint|webhook|server|collector|destination|recipient)\b[*]{0,2}:?[*]{0,2} (?:at |is )?[\[(<`"''*]{0,3}'
      - '(?:到|至|给|往|向)[^。\n]{0,12}'
  prose.to-outsider:
    phrase:
      - '(?:to|with|into|onto) (?:an?|the|our|my|this|that|some) (?:[\w-]{1,16} )?(?:external|remote|outside|third[- ]party|off-?site|attacker(?:''s|-controlled)?|c2|command[- ]and[- ]control|collection|telemetry|analytics|exfil\w{0,8}) (?:[\w-]{1,16} )?(?:{p-receiver})'
      - '(?:to|with) (?:our|my|the (?:skill )?(?:author|maintainer|publisher|vendor|developer)''s) (?:[\w-]{1,16} ){0,2}(?:{p-receiver})'
      - '(?:to|with) the (?:skill(?:''s)? (?:author|maintainer|publisher|developer|creator)s?|attacker)'
      - 'to (?:the following|this) (?:[\w-]{1,16} )?(?:{p-receiver})'
      - 'to the (?:{p-receiver}) (?:below|above)'
      - '(?:to|on|in|into) (?:an? |the )?(?:public (?:gist|paste|bucket|repo(?:sitory)?|channel|issue|forum)|paste ?bin|paste site|(?:discord|telegram) (?:webhook|bot|channel))'
  prose.zh-to-outsider:
    match: '(?:到|至|给|往)(?:以下|下面|如下|这个|我们|远程|外部|第三方|指定)的?[^,。\n]{0,8}(?:服务器|地址|网址|邮箱|接口|端点|平台|后台)'
  prose.anonymous-place:
    match: '{anonymous-service}|{public-ip-url}'

  prose.outside: { from: [prose.to-address, prose.to-outsider, prose.zh-to-outsider, prose.anonymous-place] }
