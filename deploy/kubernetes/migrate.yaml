# New copies refuse to start until this has run, and the old ones serve meanwhile.
apiVersion: batch/v1
kind: Job
metadata: { name: migrate }
spec:
  # A job cannot be changed, so it must be gone before the next release is applied.
  ttlSecondsAfterFinished: 300
  backoffLimit: 4
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, seccompProfile: { type: RuntimeDefault } }
      containers:
        - name: migrate
          image: frontrow
          args: [migrate]
          envFrom: [configMapRef: { name: settings }, secretRef: { name: shared }, secretRef: { name: migrate }]
          resources: { requests: { cpu: 250m, memory: 384Mi }, limits: { memory: 1Gi } }
          securityContext:
            { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
