apiVersion: v1
kind: ServiceAccount
metadata:
  name: runtime
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: runtime
  labels:
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: runtime }
  template:
    metadata:
      labels: { app.kubernetes.io/name: runtime }
    spec:
      serviceAccountName: runtime
      containers:
        - name: main
          image: greenroom
          args: [serve, runtime]
          envFrom:
            - configMapRef: { name: greenroom }
          env:
            - name: GREENROOM_REDIS_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: redis-url } }
            - name: GREENROOM_MONGODB_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: mongodb-url } }
            - name: GREENROOM_AMQP_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: amqp-url } }
          resources:
            requests: { cpu: 500m, memory: 192Mi }
            limits: { memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: runtime
spec:
  selector: { app.kubernetes.io/name: runtime }
  clusterIP: None
  ports:
    - { name: grpc, port: 50051, targetPort: grpc }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: runtime
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: runtime }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: runtime
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: runtime }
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
  name: runtime
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: runtime }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway, accounts, interview, compensator] }
      ports:
        - port: 50051
