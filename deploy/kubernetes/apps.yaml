# One list, so that the apps can share the first one's definitions through YAML anchors.
apiVersion: v1
kind: List
items:
  - &deployment
    apiVersion: apps/v1
    kind: Deployment
    metadata: { name: gateway }
    spec:
      strategy: &strategy
        rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
      selector: { matchLabels: { app: gateway } }
      template:
        metadata:
          labels: { app: gateway, tier: apps }
          annotations: &scraped { prometheus.io/scrape: 'true', prometheus.io/port: '9464' }
        spec: &pod
          automountServiceAccountToken: false
          enableServiceLinks: false
          terminationGracePeriodSeconds: 40
          securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: kubernetes.io/hostname
              whenUnsatisfiable: ScheduleAnyway
              labelSelector: { matchLabels: { tier: apps } }
              matchLabelKeys: [app]
          containers:
            - &container
              name: app
              image: frontrow
              args: [serve, $(APP)]
              env:
                - { name: APP, valueFrom: { fieldRef: { fieldPath: "metadata.labels['app']" } } }
              envFrom:
                - &settings { configMapRef: { name: settings } }
                - &shared { secretRef: { name: shared } }
              ports: [{ name: http, containerPort: 3000 }, { name: metrics, containerPort: 9464 }]
              # A Node process uses one core, so an app grows by copies.
              resources: { requests: { cpu: 500m, memory: 384Mi }, limits: { memory: 1Gi } }
              securityContext:
                { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
              startupProbe:
                httpGet: &alive { path: /internal/health/live, port: http }
                periodSeconds: 2
                failureThreshold: 60
              livenessProbe: { httpGet: *alive, timeoutSeconds: 5, failureThreshold: 6 }
              readinessProbe:
                httpGet: { path: /internal/health/ready, port: http }
                periodSeconds: 2
                timeoutSeconds: 3
                failureThreshold: 5
              # Lets every node learn that the pod is going before it begins to drain.
              lifecycle: { preStop: { sleep: { seconds: 5 } } }

  - <<: *deployment
    metadata: { name: live }
    spec:
      strategy: *strategy
      selector: { matchLabels: { app: live } }
      template:
        metadata: { labels: { app: live, tier: apps }, annotations: *scraped }
        spec:
          <<: *pod
          containers: [*container]

  - <<: *deployment
    metadata: { name: user }
    spec:
      strategy: *strategy
      selector: { matchLabels: { app: user } }
      template:
        metadata: { labels: { app: user, tier: apps }, annotations: *scraped }
        spec:
          <<: *pod
          containers: [{ <<: *container, envFrom: [*settings, *shared, secretRef: { name: user }] }]

  - <<: *deployment
    metadata: { name: venue }
    spec:
      strategy: *strategy
      selector: { matchLabels: { app: venue } }
      template:
        metadata: { labels: { app: venue, tier: apps }, annotations: *scraped }
        spec:
          <<: *pod
          containers: [{ <<: *container, envFrom: [*settings, *shared, secretRef: { name: venue }] }]

  - <<: *deployment
    metadata: { name: match }
    spec:
      strategy: *strategy
      selector: { matchLabels: { app: match } }
      template:
        metadata: { labels: { app: match, tier: apps }, annotations: *scraped }
        spec:
          <<: *pod
          containers: [{ <<: *container, envFrom: [*settings, *shared, secretRef: { name: match }] }]

  - <<: *deployment
    metadata: { name: ticket }
    spec:
      strategy: *strategy
      selector: { matchLabels: { app: ticket } }
      template:
        metadata: { labels: { app: ticket, tier: apps }, annotations: *scraped }
        spec:
          <<: *pod
          containers: [{ <<: *container, envFrom: [*settings, *shared, secretRef: { name: ticket }] }]

  - <<: *deployment
    metadata: { name: order }
    spec:
      strategy: *strategy
      selector: { matchLabels: { app: order } }
      template:
        metadata: { labels: { app: order, tier: apps }, annotations: *scraped }
        spec:
          <<: *pod
          containers: [{ <<: *container, envFrom: [*settings, *shared, secretRef: { name: order }] }]

  - <<: *deployment
    metadata: { name: payment }
    spec:
      strategy: *strategy
      selector: { matchLabels: { app: payment } }
      template:
        metadata: { labels: { app: payment, tier: apps }, annotations: *scraped }
        spec:
          <<: *pod
          containers: [{ <<: *container, envFrom: [*settings, *shared, secretRef: { name: payment }] }]

  - <<: *deployment
    metadata: { name: notify }
    spec:
      strategy: *strategy
      selector: { matchLabels: { app: notify } }
      template:
        metadata: { labels: { app: notify, tier: apps }, annotations: *scraped }
        spec:
          <<: *pod
          containers: [{ <<: *container, envFrom: [*settings, *shared, secretRef: { name: notify }] }]
