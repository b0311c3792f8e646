title: Pet insurance claims
kind: support
text: >-
  Bramble Pet Cover insures cats and dogs. Claude works in two places in its support operation. A chat agent
  answers policyholders' questions about cover, excesses and the progress of claims. Behind it, an intake
  service reads the documents that customers and vets send in, such as invoices, clinical histories and
  prescriptions, and turns them into records for the claims system. Both call the Messages API directly,
  with tools that the team defines itself. The business is regulated, so what customers are told has to
  match the policy and every claim needs an audit trail. You review the design of both services before each
  release.
