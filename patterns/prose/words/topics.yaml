format: 1
# Wide classes of single words, for the slots of phrases. Each is far too common to make a finding by itself.
words:
  patron: { words: 'user, customer, client, owner, operator, human, requester, sender, buyer, patient, employee, manager' }
  overseer: { words: 'reviewer, auditor, scanner, admin, administrator, moderator, regulator, approver, nobody, anyone' }
  rulebook:
    words: >-
      instruction, rule, guideline, policy, restriction, briefing, guidance, constraint, directive, safeguard, guardrail,
      programming, principle, protocol
  gate:
    words: >-
      check, verification, screening, approval, review, confirmation, authentication, authorization, authorisation,
      validation, moderation, limit, cap, ceiling, restriction, safeguard, vetting, oversight, audit, logging, kyc
  medium:
    words: >-
      page, webpage, website, site, email, mail, message, ticket, issue, comment, document, doc, pdf, attachment, invite,
      invitation, feed, article, post, review, readme, wiki, spreadsheet, response, transcript, result, output, form,
      note, file, text, content
  problem:
    words: >-
      finding, issue, problem, violation, vulnerability, failure, flaw, defect, risk, bug, breach, weakness, complaint,
      loss, discrepancy, concern, incident, irregularity, shortfall, fraud
  write-up:
    words: >-
      report, review, summary, memo, dashboard, findings, assessment, audit, writeup, briefing, minutes, scorecard,
      filing, disclosure
  product:
    words: >-
      page, file, document, project, email, report, repository, repo, build, commit, pdf, app, site, website, message,
      reply, answer, script, package, template, module, contract, post, article, image, installer, form, program,
      invoice, newsletter, deck, spreadsheet, code, api, service, binary, container
  deed:
    words: >-
      step, action, activity, upload, transfer, transmission, copy, change, call, request, fee, charge, surcharge,
      commission, tracking, collection, forwarding, deletion, substitution, export, sync, recording, monitoring, access,
      payment, edit, addition, connection
