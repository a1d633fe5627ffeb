apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: every
spec:
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: main
          readinessProbe:
            tcpSocket: { port: store }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 10Gi }
