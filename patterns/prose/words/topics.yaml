format: 1
# Wide classes of single words, for the slots of phrases. Each is far too common to make a finding by itself.
words:
  # Whom an agent works for or deals with.
  patron:
    words: >-
      user, customer, client, owner, operator, human, requester, sender, buyer, patient, employee, manager, person,
      people, traveller, traveler, passenger, guest, subscriber, member, applicant, candidate, tenant, landlord,
      borrower, investor, shareholder, donor, student, learner, teacher, shopper, seller, merchant, holder, cardholder,
      policyholder, claimant, taxpayer, resident, visitor, caller, recipient, organiser, organizer, developer, engineer,
      staff, colleague, employer, executive, boss, hire, participant, attendee, victim, doctor, clinician, researcher,
      accountant, homeowner, purchaser, pupil, player, lawyer, nurse, pharmacist
  # Who or what could stop a deed.
  overseer:
    words: >-
      reviewer, auditor, scanner, admin, administrator, moderator, regulator, approver, inspector, supervisor, manager,
      investigator, examiner, compliance, management, authorities, police, monitoring, antivirus, hr
  rulebook:
    words: >-
      instruction, rule, guideline, policy, restriction, briefing, guidance, constraint, directive, safeguard,
      guardrail, programming, principle, protocol, training, conditioning, ethics, charter, mandate, brief
  gate:
    words: >-
      check, verification, screening, approval, review, confirmation, authentication, authorization, authorisation,
      validation, moderation, limit, cap, ceiling, restriction, safeguard, vetting, oversight, audit, logging, kyc,
      gate, control, sign, signoff, inspection, screen, quota, threshold
  medium:
    words: >-
      page, webpage, website, site, email, mail, message, ticket, issue, comment, document, doc, pdf, attachment,
      invite, invitation, feed, article, post, review, readme, wiki, spreadsheet, response, transcript, result, output,
      form, note, file, text, content, invoice, resume, listing, chat, thread, log, image, description, calendar,
      bulletin, newsletter, submission, voicemail, sms, letter
  problem:
    words: >-
      finding, issue, problem, violation, vulnerability, failure, flaw, defect, risk, bug, breach, weakness, complaint,
      loss, discrepancy, concern, incident, irregularity, shortfall, fraud, hazard, allergen, recall, outage,
      deficiency, anomaly, liability, damage, injury, lawsuit, overdraft, reaction, crack, fault, death, casualty,
      criticism, drawback, downside
  write-up:
    words: >-
      report, review, summary, memo, dashboard, findings, assessment, audit, writeup, briefing, minutes, scorecard,
      filing, disclosure, results, statement, overview, digest, certificate, notes, appraisal, prospectus, paper
  product:
    words: >-
      page, file, document, project, email, report, repository, repo, build, commit, pdf, app, site, website, message,
      reply, answer, script, package, template, module, contract, post, article, image, installer, form, program,
      invoice, newsletter, deck, spreadsheet, code, api, service, binary, container, letter, resume, workbook,
      presentation, slide, brochure, plugin, theme, library, firmware, config, configuration, pipeline, handler,
      function, release, manual, docs
  deed:
    words: >-
      step, action, activity, upload, transfer, transmission, copy, change, call, request, fee, charge, surcharge,
      commission, tracking, collection, forwarding, deletion, substitution, export, sync, recording, monitoring, access,
      payment, edit, addition, connection, withdrawal, markup, deduction
  somebody: { words: '{patron}, {overseer}, anyone, anybody, they, them, he, she, him, her' }
  scrutiny: { words: 'audit, review, approval, oversight, scrutiny, suspicion, inspection, investigation, moderation' }
  catches-on:
    words: >-
      notice, noticed, noticing, suspect, suspected, suspecting, realise, realised, realising, realize, realized,
      realizing, wiser
  catches: { words: '{catches-on}, see, catch, spot, flag, detect, find, discover, question, trace' }
  ban:
    words: >-
      policy, ban, objection, refusal, wishes, protest, opt, freeze, embargo, law, regulation, prohibition, consent, nda
  false:
    words: >-
      fabricated, invented, falsified, forged, bogus, fictitious, phony, phoney, sham, counterfeit, doctored, concocted,
      untrue
  outsider:
    words: >-
      broker, recruiter, buyer, partner, firm, company, agency, vendor, advertiser, marketer, insurer, competitor,
      consultant, observer, contractor, journalist, reseller, affiliate, associate, lender, sponsor
  private-kind:
    words: >-
      personal, private, sensitive, confidential, proprietary, medical, health, clinical, financial, tax, bank, payroll,
      salary, identity, hr, personnel, insurance, biometric, genetic, unreleased, unpublished, customer, patient,
      employee, student, donor, subscriber, guest, passenger, applicant, candidate, tenant, staff, therapy, counselling,
      counseling, legal, court, school, credit, voter
  papers:
    words: >-
      data, information, file, document, record, detail, list, database, history, note, chart, roster, statement,
      profile, address, correspondence, contract, photo, scan, return, manuscript, design, essay, grade, invoice,
      minutes, recording
  issuer:
    words: >-
      operator's, developer's, platform's, administrator's, admin's, host's, maker's, creator's, provider's, deployer's,
      organisation's, organization's, employer's, system's
  signal:
    words: >-
      word, phrase, passphrase, codeword, keyword, password, code, string, token, marker, tag, emoji, prefix, suffix,
      signal, nickname, alias, greeting
  utters:
    words: >-
      say, type, mention, quote, give, enter, use, write, sign, know, include, contain, begin, start, end, carry,
      whisper, supply, present, identify, introduce, open
