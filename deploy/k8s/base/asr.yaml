apiVersion: v1
kind: ServiceAccount
metadata:
  name: asr
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: asr
  labels:
    app.kubernetes.io/component: service
    greenroom/models: "true"
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: asr }
  template:
    metadata:
      labels: { app.kubernetes.io/name: asr }
    spec:
      serviceAccountName: asr
      containers:
        - name: main
          image: greenroom
          args: [serve, asr]
          envFrom:
            - configMapRef: { name: greenroom }
            - secretRef: { name: greenroom-speech, optional: true }
          resources:
            requests: { cpu: 2, memory: 1Gi }
            limits: { memory: 2Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: asr
spec:
  selector: { app.kubernetes.io/name: asr }
  clusterIP: None
  ports:
    - { name: grpc, port: 50051, targetPort: grpc }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: asr
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: asr }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: asr
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: asr }
  minReplicas: 2
  maxReplicas: 16
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: asr
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: asr }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway] }
      ports:
        - port: 50051
