# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: 'terse: rename and one boundary each'
  edits:
    tools:
    - name: get_repairs
      description: Lists a property's faults, repairs and contractor visits. Not for rent or deposits.
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
          limit:
            type: integer
            description: The most entries to return.
        required:
        - property_id
    - name: get_rent
      description: Shows a property's rent, payments, arrears and deposit. Not for repairs.
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
        required:
        - property_id
    - name: book_viewing
      description: Books a viewing, at which an applicant is shown round a vacant property. Returns the time of the appointment.
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
        required:
        - property_id
- name: 'thorough, docs style: cross-referenced descriptions'
  edits:
    tools:
    - name: get_maintenance_history
      description: Retrieves the maintenance history of one managed property. Each entry covers a reported fault, the repair
        raised for it, how far the work has progressed and any contractor appointment. Use this tool when staff ask whether
        something is broken, has been fixed, or when a tradesperson attended or is expected. It contains no financial information
        about the tenancy; for rent, arrears or the deposit, use get_rent_ledger.
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
          limit:
            type: integer
            description: The most entries to return.
        required:
        - property_id
    - name: get_rent_ledger
      description: Retrieves the tenancy's financial ledger for one managed property. It returns the rent charged and when
        it falls due, each payment the tenant has made, any arrears, and the deposit held. Use this tool when staff ask what
        a tenant owes, has paid or must pay next. It holds nothing about the condition of the building; for faults and repairs,
        use get_maintenance_history.
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
        required:
        - property_id
    - name: book_viewing
      description: Books a viewing, at which an applicant is shown round a vacant property. Returns the time of the appointment.
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
        required:
        - property_id
- name: 'chatty: everyday words'
  edits:
    tools:
    - name: check_fixes
      description: This is where you look when something's broken, leaking or playing up at one of our places. You'll see
        what's been reported, whether the repair's done and when the plumber or whoever came round. It won't tell you a thing
        about the tenant's money, so try check_tenant_money for that.
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
          limit:
            type: integer
            description: The most entries to return.
        required:
        - property_id
    - name: check_tenant_money
      description: Want to know if a tenant's paid up? This shows what the rent is, what's come in, how much they still owe
        and what deposit we're sitting on. Anything that needs mending is a job for check_fixes, not this one.
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
        required:
        - property_id
    - name: book_viewing
      description: Books a viewing, at which an applicant is shown round a vacant property. Returns the time of the appointment.
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
        required:
        - property_id
- name: 'structured: use when / not for'
  edits:
    tools:
    - name: property_maintenance_lookup
      description: |-
        Reads: maintenance entries for a property.
        Use when:
        - faults or damage reported
        - progress of a repair job
        - contractor visits
        Not for:
        - rent, arrears, deposits -> property_rent_lookup
        - showing applicants round -> book_viewing
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
          limit:
            type: integer
            description: The most entries to return.
        required:
        - property_id
    - name: property_rent_lookup
      description: |-
        Reads: tenancy finances for a property.
        Use when:
        - rent amount or due date
        - payment history
        - arrears or balance
        - deposit held
        Not for:
        - faults, repairs, contractors -> property_maintenance_lookup
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
        required:
        - property_id
    - name: book_viewing
      description: Books a viewing, at which an applicant is shown round a vacant property. Returns the time of the appointment.
      input_schema:
        type: object
        properties:
          property_id:
            type: string
            description: The property id, such as P-1000.
        required:
        - property_id
