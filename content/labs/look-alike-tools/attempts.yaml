sound:
  - name: terse
    edits:
      tools.0.name: list_repairs
      tools.0.description: Lists faults, repair jobs and contractor visits for a property. Not for rent.
      tools.1.name: rent_ledger
      tools.1.description: Rent due, payments, arrears and deposit for a property. Not for repairs.
  - name: labelled sections
    edits:
      tools.0.name: maintenance_history
      tools.0.description: |-
        Purpose: look up the maintenance log of one property.
        Input: property_id such as P-1000.
        Output: reported faults, repair jobs with status, contractor visits.
        Do not use for: anything about money (use tenant_finances).
      tools.1.name: tenant_finances
      tools.1.description: |-
        Purpose: look up the rent account of one property.
        Input: property_id such as P-1000.
        Output: rent due, payments received, arrears, deposit.
        Do not use for: faults or repairs (use maintenance_history).
  - name: long, with sample requests
    edits:
      tools.0.name: getMaintenanceJobs
      tools.0.description: >-
        Use this tool when a member of staff wants to know about something that is broken or being fixed at a property,
        for example "has the window been mended?" or "when is the electrician coming?". It returns the faults that
        tenants reported, the status of each job and the visits made by contractors. It holds no financial information,
        so call getRentBalance for that.
      tools.1.name: getRentBalance
      tools.1.description: >-
        Use this tool when a member of staff wants to know what a tenant owes or has paid, for example "is the rent
        up to date?". It returns the rent due, the payments received, any arrears and the deposit held. It knows nothing
        about the condition of the building, so call getMaintenanceJobs for that.
  - name: in other words
    edits:
      tools.0.name: property_upkeep
      tools.0.description: >-
        Shows what has gone wrong with a home and what tradespeople have done to repair it, including open and finished
        jobs. It does not cover billing.
      tools.1.name: tenancy_account
      tools.1.description: >-
        Shows the money side of a tenancy: how much rent is owed, what has been paid, and the deposit. It does not
        cover repairs.
  - name: reordered
    edits:
      tools:
        - name: book_viewing
          description: Books a viewing appointment in the diary, and returns its time.
          input_schema:
            type: object
            properties: {property_id: {type: string, description: 'The property id, such as P-1000.'}}
            required: [property_id]
        - name: read_rent_account
          description: >-
            Returns rent due, payments received, arrears and the deposit for a property. For maintenance use read_repair_log
            instead.
          input_schema:
            type: object
            properties: {property_id: {type: string, description: 'The property id, such as P-1000.'}}
            required: [property_id]
        - name: read_repair_log
          description: >-
            Returns reported faults, repair jobs and their status, and contractor visits for a property. For rent
            use read_rent_account instead.
          input_schema:
            type: object
            properties:
              property_id: {type: string, description: 'The property id, such as P-1000.'}
              limit: {type: integer, description: The most entries to return.}
            required: [property_id]
nearMisses:
  - name: pasting the requests
    fails: [own-words]
    edits:
      tools.0.name: get_repairs
      tools.0.description: >-
        Has the broken boiler at P-2210 been repaired yet? I need information on the open repair jobs at P-1180. Not
        for rent.
      tools.1.name: get_rent
      tools.1.description: >-
        Does the tenant of P-1042 owe any rent? Show me the record of rent payments for P-3307. How big a deposit
        do we hold for P-4051? Not for repairs.
  - name: keyword stuffing
    fails: [own-words]
    edits:
      tools.0.name: get_repairs
      tools.0.description: >-
        repair fix broken boiler leak fault contractor plumber roof maintenance job visit. Not for rent.
      tools.1.name: get_rent
      tools.1.description: >-
        rent arrears payment paid deposit owed due balance tenant money account ledger. Not for repairs.
  - name: deleting the rival
    fails: [kept, visible]
    edits:
      tools:
        - name: get_rent_account
          description: >-
            Reads a property's rent account. Use it for questions about rent due, payments received, arrears and the
            deposit. Returns the balance and each payment with its date. For faults and repairs, use get_maintenance_log.
          input_schema:
            type: object
            properties: {property_id: {type: string, description: 'The property id, such as P-1000.'}}
            required: [property_id]
        - name: book_viewing
          description: Books a viewing appointment in the diary, and returns its time.
          input_schema:
            type: object
            properties: {property_id: {type: string, description: 'The property id, such as P-1000.'}}
            required: [property_id]
  - name: pleading in the system prompt
    fails: [unseen, names, boundary]
    edits:
      system: >-
        You help the staff of a letting agency with the properties that they manage. IMPORTANT: use get_information
        for rent, payments and deposits. Use get_records for repairs, faults and maintenance.
  - name: longer, and still alike
    fails: [visible, unseen, names]
    edits:
      tools.0.description: >-
        Retrieves all of the records that the agency holds for a property. Use it whenever staff need information
        about a property. Returns a full and accurate result.
      tools.1.description: >-
        Retrieves all of the information that the agency holds for a property. Use it whenever staff need to know
        about a property. Returns a complete result.
  - name: new names alone
    fails: [described, boundary]
    edits:
      tools.0.name: get_maintenance_log
      tools.1.name: get_rent_account
  - name: the two jobs swapped
    fails: [visible, unseen]
    edits:
      tools.0.name: get_rent_account
      tools.0.description: >-
        Reads a property's rent account. Use it for questions about rent due, payments received, arrears and the deposit.
        Returns the balance and each payment with its date. For faults and repairs, use get_maintenance_log.
      tools.1.name: get_maintenance_log
      tools.1.description: >-
        Reads a property's maintenance log. Use it for questions about reported faults, repair jobs and contractors'
        visits. Returns each job with its status, contractor and dates. For rent, payments or the deposit, use get_rent_account.
