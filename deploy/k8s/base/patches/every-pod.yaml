apiVersion: apps/v1
kind: Deployment
metadata:
  name: every
spec:
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9090" }
    spec:
      enableServiceLinks: false
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {}
          matchLabelKeys: [app.kubernetes.io/name]
      containers:
        - name: main
          env:
            - name: GREENROOM_SERVICE_SECRET
              valueFrom: { secretKeyRef: { name: greenroom, key: service-secret } }
          ports:
            - { name: metrics, containerPort: 9090 }
          # Lets the ingress and DNS forget the pod before it stops listening.
          lifecycle:
            preStop: { sleep: { seconds: 10 } }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 4Gi }
