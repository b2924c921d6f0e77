# A sale opens faster than any autoscaler reacts: raise minReplicas beforehand.
apiVersion: v1
kind: List
items:
  - &autoscaler
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: { name: gateway }
    spec: &scaling
      scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gateway }
      minReplicas: 2
      maxReplicas: 8
      metrics: [{ type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } } }]
      behavior: { scaleDown: { stabilizationWindowSeconds: 900 } }
  - <<: *autoscaler
    metadata: { name: live }
    spec: { <<: *scaling, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: live } }
  - <<: *autoscaler
    metadata: { name: user }
    spec: { <<: *scaling, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: user } }
  - <<: *autoscaler
    metadata: { name: venue }
    spec: { <<: *scaling, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: venue } }
  - <<: *autoscaler
    metadata: { name: match }
    spec: { <<: *scaling, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: match } }
  - <<: *autoscaler
    metadata: { name: ticket }
    spec: { <<: *scaling, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: ticket } }
  - <<: *autoscaler
    metadata: { name: order }
    spec: { <<: *scaling, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: order } }
  - <<: *autoscaler
    metadata: { name: payment }
    spec: { <<: *scaling, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: payment } }
  - <<: *autoscaler
    metadata: { name: notify }
    spec: { <<: *scaling, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: notify } }
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: { name: apps }
    spec: { maxUnavailable: 1, selector: { matchLabels: { tier: apps } } }
