apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: redis
spec:
  serviceName: redis
  selector:
    matchLabels: { app.kubernetes.io/name: redis }
  template:
    metadata:
      labels: { app.kubernetes.io/name: redis }
    spec:
      containers:
        - name: main
          image: docker.io/library/redis:8
          args: [redis-server, --requirepass, $(PASSWORD), --maxmemory, 384mb, --maxmemory-policy, volatile-lru]
          env:
            - name: PASSWORD
              valueFrom: { secretKeyRef: { name: greenroom, key: store-password } }
          ports:
            - { name: store, containerPort: 6379 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 768Mi }
          volumeMounts:
            - { name: data, mountPath: /data }
---
apiVersion: v1
kind: Service
metadata:
  name: redis
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: redis }
  ports:
    - { name: store, port: 6379 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: redis }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [accounts, aigateway, gateway, interview, runtime] }
      ports:
        - port: 6379
