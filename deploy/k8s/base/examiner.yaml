apiVersion: v1
kind: ServiceAccount
metadata:
  name: examiner
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: examiner
  labels:
    app.kubernetes.io/component: service
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: examiner }
  template:
    metadata:
      labels: { app.kubernetes.io/name: examiner }
    spec:
      serviceAccountName: examiner
      containers:
        - name: main
          image: greenroom
          args: [serve, examiner]
          envFrom:
            - configMapRef: { name: greenroom }
            - secretRef: { name: greenroom-examiner, optional: true }
          env:
            - { name: GREENROOM_EXAMINER_RESERVE_GB, value: "0" }
          resources:
            requests: { cpu: 2, memory: 4Gi }
            limits: { memory: 6Gi }
          # It downloads its model while it runs, and only if no provider scores answers.
          volumeMounts:
            - { name: models, mountPath: /cache }
      volumes:
        - name: models
          persistentVolumeClaim: { claimName: models }
---
apiVersion: v1
kind: Service
metadata:
  name: examiner
spec:
  selector: { app.kubernetes.io/name: examiner }
  clusterIP: None
  ports:
    - { name: grpc, port: 50051, targetPort: grpc }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: examiner
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: examiner }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: examiner
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: examiner }
  # What has been read ahead is in one pod's memory, so more pods help little. For more capacity, use vLLM.
  minReplicas: 1
  maxReplicas: 1
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: examiner
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: examiner }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [aigateway] }
      ports:
        - port: 50051
