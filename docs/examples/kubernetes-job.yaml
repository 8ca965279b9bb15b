# Eight shards. The image holds Luthier and Java, and the volume the app and its tests.
# Afterwards, on that volume: luthier merge shard-*.jsonl --junit junit.xml
apiVersion: batch/v1
kind: Job
metadata:
  name: luthier
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 8
  template:
    spec:
      restartPolicy: OnFailure
      containers:
        - name: replay
          image: your-image-with-luthier
          workingDir: /project
          command: [sh, -c]
          # Kubernetes counts from 0, and Luthier from 1.
          args:
            - |
              i=`expr "$JOB_COMPLETION_INDEX" + 1`
              luthier replay tests --no-sandbox --shard "$i/8" --results "shard-$i.jsonl" --resume ||
                [ $? -eq 1 ]
          resources:
            limits: { cpu: "2", memory: 4Gi }
          volumeMounts:
            - { name: project, mountPath: /project }
      volumes:
        - name: project
          persistentVolumeClaim: { claimName: project }
