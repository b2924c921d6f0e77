apiVersion: v1
kind: List
items:
  - &service
    apiVersion: v1
    kind: Service
    metadata: { name: gateway }
    spec: { selector: { app: gateway }, ports: &ports [{ name: http, port: 3000 }] }
  - { <<: *service, metadata: { name: live }, spec: { selector: { app: live }, ports: *ports } }
  - { <<: *service, metadata: { name: user }, spec: { selector: { app: user }, ports: *ports } }
  - { <<: *service, metadata: { name: venue }, spec: { selector: { app: venue }, ports: *ports } }
  - { <<: *service, metadata: { name: match }, spec: { selector: { app: match }, ports: *ports } }
  - { <<: *service, metadata: { name: ticket }, spec: { selector: { app: ticket }, ports: *ports } }
  - { <<: *service, metadata: { name: order }, spec: { selector: { app: order }, ports: *ports } }
  - { <<: *service, metadata: { name: payment }, spec: { selector: { app: payment }, ports: *ports } }
  - { <<: *service, metadata: { name: notify }, spec: { selector: { app: notify }, ports: *ports } }
