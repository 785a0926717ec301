#!/bin/sh
while read -r line; do [ "$line" = F ] && echo -; done
