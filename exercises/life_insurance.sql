CREATE TABLE Ref_Policy_Types (policy_type_code text PRIMARY KEY, policy_type_description text);
CREATE TABLE Persons (person_id int PRIMARY KEY, person_name text, date_of_birth text, gender text, smoker_yn text, other_details text);
CREATE TABLE Medicals (person_id int PRIMARY KEY REFERENCES Persons(person_id), height_cm int, weight_kg real, pulse int);
CREATE TABLE Policies (policy_id int PRIMARY KEY, policy_type_code text REFERENCES Ref_Policy_Types(policy_type_code), insured int REFERENCES Persons(person_id), beneficiary int REFERENCES Persons(person_id), sum_assured real, monthly_premium real, date_from text);
CREATE TABLE Riders (rider_id int PRIMARY KEY, policy_id int REFERENCES Policies(policy_id), rider_name text, extra_cost real);
INSERT INTO Ref_Policy_Types VALUES ('LT','Level Term'),('WL','Whole Life'),('EN','Endowment');
INSERT INTO Persons VALUES (1,'Alma Voss','1968-03-02','F','N','retired diver'),(2,'Ned Harkin','1985-11-19','M','Y','mild asthma'),(3,'Ruth Imber','1992-06-30','F','N',NULL);
INSERT INTO Medicals VALUES (1,165,62,68),(2,183,97,81);
INSERT INTO Policies VALUES (1,'LT',1,3,200000,41,'2015-01-01'),(2,'WL',2,1,90000,66,'2020-05-01'),(3,'WL',1,2,50000,38,'2009-09-01');
INSERT INTO Riders VALUES (1,1,'Disability',6),(2,1,'Accident',3),(3,2,'Accident',4);

-- ? What are the names of the persons insured by a policy with the type description Whole Life?
-- ? Who is covered by "Whole Life" insurance? List the names.
SELECT T1.person_name FROM Persons AS T1 JOIN Policies AS T2 ON T1.person_id = T2.insured JOIN Ref_Policy_Types AS T3 ON T2.policy_type_code = T3.policy_type_code WHERE T3.policy_type_description = 'Whole Life';

-- ? What is the average weight of the persons who are smokers?
-- ? How heavy are the people that smoke, on average?
SELECT avg(T2.weight_kg) FROM Persons AS T1 JOIN Medicals AS T2 ON T1.person_id = T2.person_id WHERE T1.smoker_yn = 'Y';

-- ? Which policy type code has the most policies?
-- ? Return the code of the most common kind of policy.
SELECT policy_type_code FROM Policies GROUP BY policy_type_code ORDER BY count(*) DESC LIMIT 1;

-- ? Show the code and description of the policy type with the highest total sum assured.
-- ? Which kind of policy gives the most cover in total? List its code and its description.
SELECT T1.policy_type_code, T1.policy_type_description FROM Ref_Policy_Types AS T1 JOIN Policies AS T2 ON T1.policy_type_code = T2.policy_type_code GROUP BY T1.policy_type_code ORDER BY sum(T2.sum_assured) DESC LIMIT 1;

-- ? Give the descriptions of policy types that are not used by any policy.
-- ? Which kinds of insurance has nobody taken out? Describe them.
SELECT policy_type_description FROM Ref_Policy_Types WHERE policy_type_code NOT IN (SELECT policy_type_code FROM Policies);

-- ? What are the name and date of birth of the tallest person?
-- ? Find the person with the greatest height, and say what they are called and when they were born.
SELECT T1.person_name, T1.date_of_birth FROM Persons AS T1 JOIN Medicals AS T2 ON T1.person_id = T2.person_id ORDER BY T2.height_cm DESC LIMIT 1;

-- ? Find the ids of policies that have both the Disability rider and the Accident rider.
-- ? Which policies include an add-on for 'Disability' and also one for 'Accident'? Give the ids.
SELECT policy_id FROM Riders WHERE rider_name = 'Disability' INTERSECT SELECT policy_id FROM Riders WHERE rider_name = 'Accident';

-- ? List the id and sum assured of the policies whose beneficiary is Ruth Imber.
-- ? Which policies would pay out to Ruth Imber? Show the policy id and the amount of cover.
SELECT T1.policy_id, T1.sum_assured FROM Policies AS T1 JOIN Persons AS T2 ON T1.beneficiary = T2.person_id WHERE T2.person_name = 'Ruth Imber';

-- ? What is the total monthly premium of the policies on which Alma Voss is the insured?
-- ? How much is paid each month altogether to insure the life of Alma Voss?
SELECT sum(T1.monthly_premium) FROM Policies AS T1 JOIN Persons AS T2 ON T1.insured = T2.person_id WHERE T2.person_name = 'Alma Voss';

-- ? What is the name of the youngest female person who is not a smoker?
-- ? Among women that do not smoke, who was born most recently?
SELECT person_name FROM Persons WHERE gender = 'F' AND smoker_yn = 'N' ORDER BY date_of_birth DESC LIMIT 1;

-- ? Show the id, name and number of policies of each person insured by two or more policies.
-- ? Who is covered by at least 2 policies? List their id, name and the count.
SELECT T1.person_id, T1.person_name, count(*) FROM Persons AS T1 JOIN Policies AS T2 ON T1.person_id = T2.insured GROUP BY T1.person_id HAVING count(*) >= 2;

-- ? What is the average monthly premium of policies without any rider?
-- ? For the policies that have no add-ons, find the mean amount paid per month.
SELECT avg(monthly_premium) FROM Policies WHERE policy_id NOT IN (SELECT policy_id FROM Riders);

-- ? Give the names and extra costs of the riders on Level Term policies.
-- ? What add-ons are attached to policies described as 'Level Term', and how much more does each cost?
SELECT T1.rider_name, T1.extra_cost FROM Riders AS T1 JOIN Policies AS T2 ON T1.policy_id = T2.policy_id JOIN Ref_Policy_Types AS T3 ON T2.policy_type_code = T3.policy_type_code WHERE T3.policy_type_description = 'Level Term';

-- ? Find the pulse and weight of persons whose other details mention asthma.
-- ? What are the heart rate and the weight for people with the word "asthma" in their details?
SELECT T2.pulse, T2.weight_kg FROM Persons AS T1 JOIN Medicals AS T2 ON T1.person_id = T2.person_id WHERE T1.other_details LIKE '%asthma%';

-- ? For each gender of the insured, what is the maximum sum assured?
-- ? Show each sex and the largest cover on the life of a person of that sex.
SELECT T1.gender, max(T2.sum_assured) FROM Persons AS T1 JOIN Policies AS T2 ON T1.person_id = T2.insured GROUP BY T1.gender;

-- ? List the names of persons who are a beneficiary but are not insured.
-- ? Who would benefit from some policy while not being covered by any themselves?
SELECT T1.person_name FROM Persons AS T1 JOIN Policies AS T2 ON T1.person_id = T2.beneficiary EXCEPT SELECT T1.person_name FROM Persons AS T1 JOIN Policies AS T2 ON T1.person_id = T2.insured;

-- ? Which policies have a monthly premium greater than all policies of type code LT? Give id and date from.
-- ? Show the id and start date of policies that cost more per month than every LT policy.
SELECT policy_id, date_from FROM Policies WHERE monthly_premium > (SELECT max(monthly_premium) FROM Policies WHERE policy_type_code = 'LT');

-- ? How many policies insure a male person with a weight above 90?
-- ? Count the policies covering men who are heavier than 90 kg.
SELECT count(*) FROM Policies AS T1 JOIN Persons AS T2 ON T1.insured = T2.person_id JOIN Medicals AS T3 ON T2.person_id = T3.person_id WHERE T2.gender = 'M' AND T3.weight_kg > 90;

-- ? What is the type description of the policy with the earliest date from?
-- ? Describe the kind of the policy that started first.
SELECT T2.policy_type_description FROM Policies AS T1 JOIN Ref_Policy_Types AS T2 ON T1.policy_type_code = T2.policy_type_code ORDER BY T1.date_from LIMIT 1;

-- ? What are the names of persons whose pulse is above the average pulse?
-- ? Whose heart beats faster than the average?
SELECT T1.person_name FROM Persons AS T1 JOIN Medicals AS T2 ON T1.person_id = T2.person_id WHERE T2.pulse > (SELECT avg(pulse) FROM Medicals);

-- ? Show the id and monthly premium of the policy with the most riders.
-- ? Which policy has the largest number of add-ons? Tell me its id and what it costs a month.
SELECT T1.policy_id, T1.monthly_premium FROM Policies AS T1 JOIN Riders AS T2 ON T1.policy_id = T2.policy_id GROUP BY T1.policy_id ORDER BY count(*) DESC LIMIT 1;

-- ? List the ids of policies with a sum assured over 100000 or with an Accident rider.
-- ? What are the ids of the policies that either give more than 100000 of cover or include the accident add-on?
SELECT policy_id FROM Policies WHERE sum_assured > 100000 UNION SELECT policy_id FROM Riders WHERE rider_name = 'Accident';

-- ? Show the descriptions of policy types whose average monthly premium is between 30 and 50.
-- ? Which kinds of policy cost from 30 to 50 a month on average? Give the descriptions.
SELECT T1.policy_type_description FROM Ref_Policy_Types AS T1 JOIN Policies AS T2 ON T1.policy_type_code = T2.policy_type_code GROUP BY T1.policy_type_code HAVING avg(T2.monthly_premium) BETWEEN 30 AND 50;

-- ? List the name, height and weight of the persons, ordered by pulse from high to low.
-- ? Starting with the fastest heart rate, show what each person is called, how tall and how heavy they are.
SELECT T1.person_name, T2.height_cm, T2.weight_kg FROM Persons AS T1 JOIN Medicals AS T2 ON T1.person_id = T2.person_id ORDER BY T2.pulse DESC;

-- ? How many smokers do not have a medical record?
-- ? Give the number of people who smoke and never had a medical.
SELECT count(*) FROM Persons WHERE smoker_yn = 'Y' AND person_id NOT IN (SELECT person_id FROM Medicals);

-- ? What are the distinct rider names on policies whose insured person is female?
-- ? List the different add-ons found on policies that cover women.
SELECT DISTINCT T1.rider_name FROM Riders AS T1 JOIN Policies AS T2 ON T1.policy_id = T2.policy_id JOIN Persons AS T3 ON T2.insured = T3.person_id WHERE T3.gender = 'F';

-- ? Show each policy id and its sum assured divided by its monthly premium.
-- ? For all policies, what is the id and the ratio of cover to monthly payment?
SELECT policy_id, sum_assured / monthly_premium FROM Policies;

-- ? What are the name and gender of the beneficiary of the policy with the lowest sum assured?
-- ? The smallest policy by cover would pay out to whom? Give the name and sex.
SELECT T2.person_name, T2.gender FROM Policies AS T1 JOIN Persons AS T2 ON T1.beneficiary = T2.person_id ORDER BY T1.sum_assured LIMIT 1;

-- ? How many policies have more than one rider?
-- ? Count the policies to which over 1 add-on is attached.
SELECT count(*) FROM (SELECT policy_id FROM Riders GROUP BY policy_id HAVING count(*) > 1);

-- ? Find the names of persons who are not insured by any Endowment policy.
-- ? Who has never been covered by a policy described as "Endowment"?
SELECT person_name FROM Persons WHERE person_id NOT IN (SELECT T1.insured FROM Policies AS T1 JOIN Ref_Policy_Types AS T2 ON T1.policy_type_code = T2.policy_type_code WHERE T2.policy_type_description = 'Endowment');

-- ? Give the number of policies with a premium below 50 for each policy type, along with the type description.
-- ? How many policies cheaper than 50 a month are there of each kind? Show the count and the description.
SELECT count(*), T2.policy_type_description FROM Policies AS T1 JOIN Ref_Policy_Types AS T2 ON T1.policy_type_code = T2.policy_type_code WHERE T1.monthly_premium < 50 GROUP BY T2.policy_type_code;

-- ? What are the names of smokers who have a pulse over 80 or a weight over 100?
-- ? Among people who smoke, list those whose heart rate exceeds 80 or who are heavier than 100 kilos.
SELECT T1.person_name FROM Persons AS T1 JOIN Medicals AS T2 ON T1.person_id = T2.person_id WHERE T1.smoker_yn = 'Y' AND (T2.pulse > 80 OR T2.weight_kg > 100);
