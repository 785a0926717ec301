#!/bin/sh
exit 45
