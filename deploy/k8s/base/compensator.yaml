apiVersion: v1
kind: ServiceAccount
metadata:
  name: compensator
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: compensator
  labels:
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: compensator }
  template:
    metadata:
      labels: { app.kubernetes.io/name: compensator }
    spec:
      serviceAccountName: compensator
      containers:
        - name: main
          image: greenroom
          args: [serve, compensator]
          envFrom:
            - configMapRef: { name: greenroom }
          env:
            - name: GREENROOM_AMQP_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: amqp-url } }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 256Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: compensator
spec:
  selector: { app.kubernetes.io/name: compensator }
  clusterIP: None
  ports:
    - { name: grpc, port: 50051, targetPort: grpc }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: compensator
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: compensator }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: compensator
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: compensator }
  minReplicas: 1
  maxReplicas: 3
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: compensator
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: compensator }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway, accounts, runtime] }
      ports:
        - port: 50051
