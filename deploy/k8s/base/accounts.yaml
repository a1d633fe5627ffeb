apiVersion: v1
kind: ServiceAccount
metadata:
  name: accounts
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: accounts
  labels:
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: accounts }
  template:
    metadata:
      labels: { app.kubernetes.io/name: accounts }
    spec:
      serviceAccountName: accounts
      containers:
        - name: main
          image: greenroom
          args: [serve, accounts]
          envFrom:
            - configMapRef: { name: greenroom }
          env:
            - name: GREENROOM_REDIS_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: redis-url } }
            - name: GREENROOM_MONGODB_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: mongodb-url } }
          resources:
            requests: { cpu: 250m, memory: 192Mi }
            limits: { memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: accounts
spec:
  selector: { app.kubernetes.io/name: accounts }
  clusterIP: None
  ports:
    - { name: grpc, port: 50051, targetPort: grpc }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: accounts
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: accounts }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: accounts
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: accounts }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: accounts
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: accounts }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway] }
      ports:
        - port: 50051
