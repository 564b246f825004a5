services:
  tricade:
    build: .
    env_file: .env
    volumes:
      - data:/data
    # After a bad setting the image idles, unhealthy, so this policy does not loop.
    restart: unless-stopped
    stop_grace_period: 1m
    init: true
    logging:
      driver: local # which rotates the log

volumes:
  data:
