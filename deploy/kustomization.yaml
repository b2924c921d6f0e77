# kubectl apply -k deploy. MySQL, Redis and RocketMQ are yours to provide.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: frontrow
images:
  - { name: frontrow, newName: registry.example.com/frontrow, newTag: 0.1.0 }
resources:
  - kubernetes/migrate.yaml
  - kubernetes/apps.yaml
  - kubernetes/services.yaml
  - kubernetes/scaling.yaml
  - kubernetes/nginx.yaml
configMapGenerator:
  - { name: settings, envs: [settings.env] }
  - { name: nginx, files: [nginx.conf] }
secretGenerator:
  - { name: tls, type: kubernetes.io/tls, files: [tls/tls.crt, tls/tls.key] }
  - { name: shared, envs: [secrets/shared.env] }
  - { name: migrate, envs: [secrets/migrate.env] }
  - { name: user, envs: [secrets/user.env] }
  - { name: venue, envs: [secrets/venue.env] }
  - { name: match, envs: [secrets/match.env] }
  - { name: ticket, envs: [secrets/ticket.env] }
  - { name: order, envs: [secrets/order.env] }
  - { name: payment, envs: [secrets/payment.env] }
  - { name: notify, envs: [secrets/notify.env] }
