apiVersion: v1
kind: ServiceAccount
metadata:
  name: documents
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: documents
  labels:
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: documents }
  template:
    metadata:
      labels: { app.kubernetes.io/name: documents }
    spec:
      serviceAccountName: documents
      containers:
        - name: main
          image: greenroom
          args: [serve, documents]
          envFrom:
            - configMapRef: { name: greenroom }
          env:
            - name: GREENROOM_MONGODB_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: mongodb-url } }
            - name: GREENROOM_AMQP_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: amqp-url } }
          resources:
            requests: { cpu: 500m, memory: 1Gi }
            limits: { memory: 5Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: documents
spec:
  selector: { app.kubernetes.io/name: documents }
  clusterIP: None
  ports:
    - { name: grpc, port: 50051, targetPort: grpc }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: documents
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: documents }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: documents
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: documents }
  minReplicas: 2
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: documents
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: documents }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway, accounts, interview] }
      ports:
        - port: 50051
