<script setup lang="ts">
import { language } from '@frontrow/web';
</script>

<template>
  <el-button v-if="language === 'zh'" text lang="en" @click="language = 'en'">English</el-button>
  <el-button v-else text lang="zh-CN" @click="language = 'zh'">中文</el-button>
</template>
