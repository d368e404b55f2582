# By scenario: a question, and words of the one fact that answers it. null: no fact does. All are model-written.
aws_basics/s3_lifecycle_versioning:
  What would you like to call the bucket?: is named
  Should earlier copies of a file be preserved when it is overwritten?: Versioning is
  Does this cover the whole bucket or one folder?: the prefix
  When should data go to cheaper storage?: STANDARD_IA
  At what age can a log be thrown away for good?: "365"
  How long do you need superseded versions?: Noncurrent
  Do you want a customer managed key?: null
aws_basics/vpc_nat_gateway:
  Where in the world should this live?: The region
  Which address space do you want for the network?: CIDR block
  How should I carve up the subnets?: 10.3.0.0/24
  Any preference for availability zones?: us-east-1a
  One NAT gateway, or one per zone?: Elastic IP
  Do you need any machines in it?: no servers
  Should I turn on flow logs?: null
aws_basics/iam_role_policy:
  What is the role's name?: role is named
  Which service will be using this role?: Only Lambda
  What does it have to do in S3?: s3:GetObject
  Which table does it read?: dynamodb:Query
  Do I have to create the bucket too?: managed elsewhere
  Is there a maximum session length?: null
aws_basics/s3_cors_configuration:
  Which websites will be calling it?: origins
  Will the browser only read, or upload as well?: methods
  Does the front end need to read anything from the response?: ETag
  How long may a preflight be remembered?: "3600"
  Can anyone on the internet read the files?: stays private
  Do you want replication?: null
aws_operations/create_dead_letter_queue:
  Which queue are we talking about?: needs a dead-letter
  What name should the DLQ get?: is named
  After how many failed attempts should a message be parked?: 5 receives
  How long should failed messages stay around?: 14 days
  Should it be FIFO?: null
aws_operations/update_prod_database_beside_staging:
  Is this for prod or for staging?: production one
  How big should it become?: instance class
  How far back do you need to be able to restore?: 21 days
  Can it wait for the maintenance window?: immediately
  Do you want a standby in another zone?: null
aws_operations/create_queue_age_alarm:
  Which metric should trigger it?: ApproximateAge
  What is the threshold?: 900 seconds
  How many data points before it goes off?: consecutive
  Who gets paged?: oncall-page
  What if there is no data?: Missing data
  Should I add it to a dashboard?: null
aws_operations/update_table_with_new_index:
  What should the index be called?: by-date
  What is the hash key?: partition key
  And the range key, and its type?: sort key
  Which attributes should the index carry?: project
  Do you need strongly consistent reads?: Eventually
  Should I enable streams?: null
