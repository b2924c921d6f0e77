apiVersion: apps/v1
kind: Deployment
metadata: { name: nginx }
spec:
  replicas: 2
  selector: { matchLabels: { app: nginx } }
  template:
    metadata: { labels: { app: nginx } }
    spec:
      automountServiceAccountToken: false
      securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: nginx
          image: nginxinc/nginx-unprivileged:1.28
          resources: { requests: { cpu: 250m, memory: 128Mi }, limits: { memory: 1Gi } }
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          readinessProbe: { tcpSocket: { port: 8443 } }
          lifecycle: { preStop: { sleep: { seconds: 5 } } }
          volumeMounts:
            - { name: settings, mountPath: /etc/nginx/nginx.conf, subPath: nginx.conf }
            - { name: tls, mountPath: /etc/nginx/tls }
      volumes:
        - { name: settings, configMap: { name: nginx } }
        - { name: tls, secret: { secretName: tls } }
---
apiVersion: v1
kind: Service
metadata: { name: nginx }
spec:
  type: LoadBalancer
  # Keeps each fan's own address, which rate limits count by.
  externalTrafficPolicy: Local
  selector: { app: nginx }
  ports: [{ name: http, port: 80, targetPort: 8080 }, { name: https, port: 443, targetPort: 8443 }]
