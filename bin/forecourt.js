#!/usr/bin/env node
void import('@forecourt/cli');
