apiVersion: v1
kind: ServiceAccount
metadata:
  name: interview
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: interview
  labels:
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: interview }
  template:
    metadata:
      labels: { app.kubernetes.io/name: interview }
    spec:
      serviceAccountName: interview
      containers:
        - name: main
          image: greenroom
          args: [serve, interview]
          envFrom:
            - configMapRef: { name: greenroom }
          env:
            - name: GREENROOM_REDIS_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: redis-url } }
            - name: GREENROOM_MONGODB_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: mongodb-url } }
          resources:
            requests: { cpu: 500m, memory: 192Mi }
            limits: { memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: interview
spec:
  selector: { app.kubernetes.io/name: interview }
  clusterIP: None
  ports:
    - { name: grpc, port: 50051, targetPort: grpc }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: interview
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: interview }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: interview
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: interview }
  minReplicas: 2
  maxReplicas: 12
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: interview
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: interview }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway, accounts, asr, documents] }
      ports:
        - port: 50051
