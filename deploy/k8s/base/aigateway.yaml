apiVersion: v1
kind: ServiceAccount
metadata:
  name: aigateway
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: aigateway
  labels:
    app.kubernetes.io/component: service
    greenroom/models: "true"
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: aigateway }
  template:
    metadata:
      labels: { app.kubernetes.io/name: aigateway }
    spec:
      serviceAccountName: aigateway
      containers:
        - name: main
          image: greenroom
          args: [serve, aigateway]
          envFrom:
            - configMapRef: { name: greenroom }
            - secretRef: { name: greenroom-models, optional: true }
          env:
            - name: GREENROOM_REDIS_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: redis-url } }
            - name: GREENROOM_MONGODB_URL
              valueFrom: { secretKeyRef: { name: greenroom, key: mongodb-url } }
          resources:
            requests: { cpu: 1, memory: 1Gi }
            limits: { memory: 2Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: aigateway
spec:
  selector: { app.kubernetes.io/name: aigateway }
  clusterIP: None
  ports:
    - { name: grpc, port: 50051, targetPort: grpc }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: aigateway
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: aigateway }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: aigateway
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: aigateway }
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
  name: aigateway
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: aigateway }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway, accounts, interview, documents] }
      ports:
        - port: 50051
