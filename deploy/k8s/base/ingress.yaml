apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: greenroom
  # Traefik and most others stream as they are. These keep NGINX from buffering events, cutting a long
  # WebSocket or capping uploads; the gateway has its own limits.
  annotations:
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "1000"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "1000"
spec:
  tls:
    - hosts: [greenroom.example]
      secretName: greenroom-public-tls
  rules:
    - host: greenroom.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: gateway
                port: { name: http }
