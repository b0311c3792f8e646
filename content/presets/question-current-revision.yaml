title: A confirmation in two revisions
summary: The deploy tool asks before it acts. Switch the revision, and compare the messages.
simulator: mcpServer
workspace:
  mcpServer:
    name: releases
    features:
      - name: deploy
        description: Deploys a service, once the user has confirmed.
        parameters: service
        text: '{service} is deployed.'
        confirm: Deploy {service}?
    requests:
      - { feature: deploy, arguments: '{"service": "permits"}' }
