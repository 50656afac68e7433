cluster: base.yaml
