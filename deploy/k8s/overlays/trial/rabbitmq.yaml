apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rabbitmq
spec:
  serviceName: rabbitmq
  selector:
    matchLabels: { app.kubernetes.io/name: rabbitmq }
  template:
    metadata:
      labels: { app.kubernetes.io/name: rabbitmq }
    spec:
      containers:
        - name: main
          image: docker.io/library/rabbitmq:4.2
          env:
            - { name: RABBITMQ_DEFAULT_USER, value: greenroom }
            - name: RABBITMQ_DEFAULT_PASS
              valueFrom: { secretKeyRef: { name: greenroom, key: store-password } }
          ports:
            - { name: store, containerPort: 5672 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 768Mi }
          volumeMounts:
            - { name: data, mountPath: /var/lib/rabbitmq/mnesia }
---
apiVersion: v1
kind: Service
metadata:
  name: rabbitmq
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: rabbitmq }
  ports:
    - { name: store, port: 5672 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rabbitmq
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: rabbitmq }
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [compensator, documents, runtime] }
      ports:
        - port: 5672
