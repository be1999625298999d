CREATE TABLE mediators (id int PRIMARY KEY, name text, background text, accred_yr int, half_day_fee real, full_day_fee real, volunteer text);
CREATE TABLE parties (id int PRIMARY KEY, name text, kind text, district text, has_lawyer text);
CREATE TABLE disputes (ref text PRIMARY KEY, topic text, applicant int REFERENCES parties(id), respondent int REFERENCES parties(id), referred_by text, claimed_amt real, agreed_amt real, result text);
CREATE TABLE sittings (sitting_no int PRIMARY KEY, dispute_ref text REFERENCES disputes(ref), chair int REFERENCES mediators(id), held_on text, format text, length_hrs real, attendees int);
INSERT INTO mediators VALUES (1,'Helen Sayer','Law',2003,450,800,'N'),(2,'Yusuf Demir','Social Work',2017,120,200,'Y');
INSERT INTO parties VALUES (1,'Colm Riley','Person','Westgate','N'),(2,'Brightwell Builders','Company','Fenside','Y'),(3,'Ada Nwosu','Person','Westgate','Y');
INSERT INTO disputes VALUES ('D11','Unpaid Bill',2,1,'County Court',9200,6000,'Settled'),('D12','Noise',3,1,'Self',500,0,'Withdrawn');
INSERT INTO sittings VALUES (1,'D11',1,'2023-10-02','In Person',6,5),(2,'D11',1,'2023-10-30','Video',2,4),(3,'D12',2,'2023-11-14','In Person',1.5,2);

-- ? What are the topics and results of the disputes brought against Colm Riley?
-- ? Show the topic and result of each dispute in which Colm Riley is the respondent.
SELECT T1.topic, T1.result FROM disputes AS T1 JOIN parties AS T2 ON T1.respondent = T2.id WHERE T2.name = 'Colm Riley';

-- ? What are the topics and results of the disputes brought by Ada Nwosu?
-- ? Show the topic and result of each dispute in which Ada Nwosu is the applicant.
SELECT T1.topic, T1.result FROM disputes AS T1 JOIN parties AS T2 ON T1.applicant = T2.id WHERE T2.name = 'Ada Nwosu';

-- ? List the reference of each Settled dispute with the names of the applicant and respondent. Also show the agreed amount.
-- ? For disputes that were Settled, give the ref, who applied, who responded and how much was agreed.
SELECT T1.ref, T2.name, T3.name, T1.agreed_amt FROM disputes AS T1 JOIN parties AS T2 ON T1.applicant = T2.id JOIN parties AS T3 ON T1.respondent = T3.id WHERE T1.result = 'Settled';

-- ? How many disputes have an applicant with a lawyer and a respondent without one?
-- ? Count the disputes where the applicant has a lawyer but the respondent does not.
SELECT count(*) FROM disputes AS T1 JOIN parties AS T2 ON T1.applicant = T2.id JOIN parties AS T3 ON T1.respondent = T3.id WHERE T2.has_lawyer = 'Y' AND T3.has_lawyer = 'N';

-- ? Which mediator is cheapest for a whole day among those who are not volunteers?
-- ? Find the name of the non-volunteer mediator with the lowest full day fee.
SELECT name FROM mediators WHERE volunteer = 'N' ORDER BY full_day_fee ASC LIMIT 1;

-- ? For each background, give the number of mediators and their average half and full day fees.
-- ? Show every professional background, how many mediators have it, the mean half day fee and the mean full day fee.
SELECT background, count(*), avg(half_day_fee), avg(full_day_fee) FROM mediators GROUP BY background;

-- ? Which dispute needed the most sittings? Give its reference and topic.
-- ? Find the ref and topic of the dispute with the highest number of sittings.
SELECT T1.ref, T1.topic FROM disputes AS T1 JOIN sittings AS T2 ON T1.ref = T2.dispute_ref GROUP BY T1.ref ORDER BY count(*) DESC LIMIT 1;

-- ? Which dispute had the best attended sitting? Give its reference and topic.
-- ? Find the ref and topic of the dispute whose sitting had the highest number of attendees.
SELECT T1.ref, T1.topic FROM disputes AS T1 JOIN sittings AS T2 ON T1.ref = T2.dispute_ref ORDER BY T2.attendees DESC LIMIT 1;

-- ? How many hours of Video sittings has Helen Sayer chaired?
-- ? What is the total length of the sittings in Video format with Helen Sayer as the chair?
SELECT sum(T1.length_hrs) FROM sittings AS T1 JOIN mediators AS T2 ON T1.chair = T2.id WHERE T1.format = 'Video' AND T2.name = 'Helen Sayer';

-- ? How many Video sittings has Helen Sayer chaired?
-- ? What is the total number of sittings in Video format with Helen Sayer as the chair?
SELECT count(*) FROM sittings AS T1 JOIN mediators AS T2 ON T1.chair = T2.id WHERE T1.format = 'Video' AND T2.name = 'Helen Sayer';

-- ? Which parties have been both an applicant and a respondent? List their names and districts.
-- ? Give the name and district of parties that brought a dispute and also had one brought against them.
SELECT T1.name, T1.district FROM parties AS T1 JOIN disputes AS T2 ON T1.id = T2.applicant INTERSECT SELECT T1.name, T1.district FROM parties AS T1 JOIN disputes AS T2 ON T1.id = T2.respondent;

-- ? Which parties have been either the applicant or the respondent in a Noise dispute? List their names.
-- ? Give the names of all parties on either side of disputes about Noise.
SELECT T1.name FROM parties AS T1 JOIN disputes AS T2 ON T1.id = T2.applicant WHERE T2.topic = 'Noise' UNION SELECT T1.name FROM parties AS T1 JOIN disputes AS T2 ON T1.id = T2.respondent WHERE T2.topic = 'Noise';

-- ? Find the references and claimed amounts of disputes that have had no sitting yet, largest claim first.
-- ? Which disputes have no sittings? Show ref and amount claimed in descending order of that amount.
SELECT ref, claimed_amt FROM disputes WHERE ref NOT IN (SELECT dispute_ref FROM sittings) ORDER BY claimed_amt DESC;

-- ? What are the different names of mediators who chaired a dispute referred by the County Court with a claim over 5000?
-- ? List the distinct chairs of sittings for disputes that the County Court referred and whose claimed amount exceeds 5000.
SELECT DISTINCT T1.name FROM mediators AS T1 JOIN sittings AS T2 ON T1.id = T2.chair JOIN disputes AS T3 ON T2.dispute_ref = T3.ref WHERE T3.referred_by = 'County Court' AND T3.claimed_amt > 5000;

-- ? Who refers the most disputes to mediation?
-- ? What is the most common source that disputes are referred by?
SELECT referred_by FROM disputes GROUP BY referred_by ORDER BY count(*) DESC LIMIT 1;

-- ? Which topics have more than 10 Settled disputes? Show the topic and the average agreed amount of those disputes.
-- ? Looking only at Settled disputes, list each topic with over 10 of them and its mean agreed amount.
SELECT topic, avg(agreed_amt) FROM disputes WHERE result = 'Settled' GROUP BY topic HAVING count(*) > 10;

-- ? Which mediators have never chaired a sitting for a Withdrawn dispute?
-- ? Give the names of mediators none of whose sittings belong to a dispute with the result Withdrawn.
SELECT name FROM mediators WHERE id NOT IN (SELECT T1.chair FROM sittings AS T1 JOIN disputes AS T2 ON T1.dispute_ref = T2.ref WHERE T2.result = 'Withdrawn');

-- ? When were the sittings of the dispute with the largest claim held, and in what format?
-- ? List the dates and formats of all sittings for the dispute that has the highest claimed amount.
SELECT held_on, format FROM sittings WHERE dispute_ref = (SELECT ref FROM disputes ORDER BY claimed_amt DESC LIMIT 1);

-- ? What is the largest amount claimed by a Company?
-- ? Find the maximum claimed amount among disputes whose applicant is of kind Company.
SELECT max(T1.claimed_amt) FROM disputes AS T1 JOIN parties AS T2 ON T1.applicant = T2.id WHERE T2.kind = 'Company';

-- ? What is the largest amount claimed against a Company?
-- ? Find the maximum claimed amount among disputes whose respondent is of kind Company.
SELECT max(T1.claimed_amt) FROM disputes AS T1 JOIN parties AS T2 ON T1.respondent = T2.id WHERE T2.kind = 'Company';

-- ? Show the id, name and kind of the parties that were the respondent at least 2 times.
-- ? Which parties responded to 2 or more disputes? Give their ids, names and kinds.
SELECT T1.id, T1.name, T1.kind FROM parties AS T1 JOIN disputes AS T2 ON T1.id = T2.respondent GROUP BY T1.id HAVING count(*) >= 2;

-- ? List the names of mediators accredited up to and including 2010, from most to least recently accredited.
-- ? Which mediators got their accreditation no later than 2010? Order by accreditation year descending.
SELECT name FROM mediators WHERE accred_yr <= 2010 ORDER BY accred_yr DESC;

-- ? For each mediator, show the name, the number of different disputes chaired and the average sitting length.
-- ? Give every chairing mediator's name with how many distinct disputes they handled and how long their sittings last on average.
SELECT T1.name, count(DISTINCT T2.dispute_ref), avg(T2.length_hrs) FROM mediators AS T1 JOIN sittings AS T2 ON T1.id = T2.chair GROUP BY T1.id;

-- ? Which disputes had In Person sittings but no Video sittings? Give the references.
-- ? Find the refs of disputes that met In Person and never by Video.
SELECT dispute_ref FROM sittings WHERE format = 'In Person' EXCEPT SELECT dispute_ref FROM sittings WHERE format = 'Video';

-- ? How many parties from Westgate have never applied for mediation?
-- ? Count the parties in the Westgate district that are not the applicant of any dispute.
SELECT count(*) FROM parties WHERE district = 'Westgate' AND id NOT IN (SELECT applicant FROM disputes);

-- ? Find the name and background of mediators whose half day fee is more than the full day fee of some volunteer.
-- ? Which mediators charge more for half a day than the lowest full day fee among volunteers? Show name and background.
SELECT name, background FROM mediators WHERE half_day_fee > (SELECT min(full_day_fee) FROM mediators WHERE volunteer = 'Y');

-- ? Show the districts of the applicants and the total amount claimed from each, smallest total first.
-- ? For each district, how much have its applicants claimed in all? Sort by that sum ascending.
SELECT T1.district, sum(T2.claimed_amt) FROM parties AS T1 JOIN disputes AS T2 ON T1.id = T2.applicant GROUP BY T1.district ORDER BY sum(T2.claimed_amt) ASC;

-- ? Which different mediators have chaired sittings in disputes where Brightwell Builders was the applicant?
-- ? Give the distinct names of those who mediated the disputes brought by Brightwell Builders.
SELECT DISTINCT T1.name FROM mediators AS T1 JOIN sittings AS T2 ON T1.id = T2.chair JOIN disputes AS T3 ON T2.dispute_ref = T3.ref JOIN parties AS T4 ON T3.applicant = T4.id WHERE T4.name = 'Brightwell Builders';

-- ? List the sitting numbers and dates of sittings that lasted over 4 hours or had more than 6 attendees.
-- ? Which sittings were longer than 4 hours or attended by over 6 people? Show the number and when each was held.
SELECT sitting_no, held_on FROM sittings WHERE length_hrs > 4 OR attendees > 6;

-- ? Which disputes that are not Settled have taken more than 8 hours of sittings in total? Show reference, topic and result.
-- ? Give the ref, topic and result of disputes with a result other than Settled whose sitting lengths sum to over 8 hours.
SELECT T1.ref, T1.topic, T1.result FROM disputes AS T1 JOIN sittings AS T2 ON T1.ref = T2.dispute_ref WHERE T1.result != 'Settled' GROUP BY T1.ref HAVING sum(T2.length_hrs) > 8;

-- ? Who chaired the earliest sitting, and is that mediator a volunteer?
-- ? Give the name and volunteer flag of the mediator of the first sitting ever held.
SELECT T1.name, T1.volunteer FROM mediators AS T1 JOIN sittings AS T2 ON T1.id = T2.chair ORDER BY T2.held_on ASC LIMIT 1;

-- ? How many disputes are there for each combination of topic and result?
-- ? Show each topic and result pair with its number of disputes.
SELECT topic, result, count(*) FROM disputes GROUP BY topic, result;

-- ? Which topic is most often chaired by volunteer mediators, by number of sittings?
-- ? Find the dispute topic that has the most sittings with a volunteer in the chair.
SELECT T1.topic FROM disputes AS T1 JOIN sittings AS T2 ON T1.ref = T2.dispute_ref JOIN mediators AS T3 ON T2.chair = T3.id WHERE T3.volunteer = 'Y' GROUP BY T1.topic ORDER BY count(*) DESC LIMIT 1;
