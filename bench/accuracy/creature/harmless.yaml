version: 1
harmless: []
