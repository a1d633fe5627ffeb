apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: mongodb
spec:
  serviceName: mongodb
  selector:
    matchLabels: { app.kubernetes.io/name: mongodb }
  template:
    metadata:
      labels: { app.kubernetes.io/name: mongodb }
    spec:
      containers:
        - name: main
          image: docker.io/library/mongo:8.0
          args: [--wiredTigerCacheSizeGB=0.5, --slowms=2000000000]
          env:
            - { name: MONGO_INITDB_ROOT_USERNAME, value: greenroom }
            - name: MONGO_INITDB_ROOT_PASSWORD
              valueFrom: { secretKeyRef: { name: greenroom, key: store-password } }
          ports:
            - { name: store, containerPort: 27017 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1536Mi }
          volumeMounts:
            - { name: data, mountPath: /data/db }
---
apiVersion: v1
kind: Service
metadata:
  name: mongodb
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: mongodb }
  ports:
    - { name: store, port: 27017 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: mongodb
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: mongodb }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [accounts, aigateway, documents, interview, runtime] }
      ports:
        - port: 27017
